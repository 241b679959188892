"""Gamepads and arcade sticks, as named buttons that go down and up."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.config.bindings import PAD_BUTTONS

_PUSHED, _LET_GO = 0.6, 0.4
_AXIS_ENDS = (("left", "right"), ("up", "down"))
_FULL_AXIS = 32768
PAD_EVENTS = {
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP),
    *(pygame.JOYHATMOTION, pygame.JOYAXISMOTION),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
}


class Pads:
    """A device whose layout SDL knows gives `pad:` names; any other gives `joy:` names."""

    def __init__(self) -> None:
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._mapped: dict[int, controller.Controller] = {}
        self._down: dict[tuple[int, str], str] = {}

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def read(self, event: pygame.Event) -> Iterator[tuple[str, bool]]:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
            return
        device = event.instance_id
        if event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(device, None)
            self._mapped.pop(device, None)
            for part in [part for owner, part in self._down if owner == device]:
                yield from self._set(device, part, None)
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if event.button < len(PAD_BUTTONS):
                name = f"pad:{PAD_BUTTONS[event.button]}"
                yield from self._set(
                    device, name, name if event.type == pygame.CONTROLLERBUTTONDOWN else None
                )
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._lean(device, "pad", "stick", event.axis, event.value / _FULL_AXIS)
        elif device in self._mapped:
            return
        elif event.type == pygame.JOYAXISMOTION:
            yield from self._lean(device, "joy", "stick", event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            yield from self._lean(device, "joy", "hat", 0, event.value[0])
            yield from self._lean(device, "joy", "hat", 1, -event.value[1])
        else:
            name = f"joy:{event.button}"
            yield from self._set(device, name, name if event.type == pygame.JOYBUTTONDOWN else None)

    def _plug_in(self, index: int) -> None:
        # The device may be gone again already.
        with suppress(pygame.error):
            joystick = pygame.joystick.Joystick(index)
            self._open[joystick.get_instance_id()] = joystick
            if controller.is_controller(index):
                self._mapped[joystick.get_instance_id()] = controller.Controller(index)

    def _lean(
        self, device: int, prefix: str, stick: str, axis: int, value: float
    ) -> Iterator[tuple[str, bool]]:
        # Between the two thresholds nothing changes, so a trembling stick does not stutter.
        if axis < len(_AXIS_ENDS) and not _LET_GO <= abs(value) <= _PUSHED:
            name = f"{prefix}:{_AXIS_ENDS[axis][value > 0]}" if abs(value) > _PUSHED else None
            yield from self._set(device, f"{stick} {axis}", name)

    def _set(self, device: int, part: str, name: str | None) -> Iterator[tuple[str, bool]]:
        before = self._down.pop((device, part), None)
        if name:
            self._down[device, part] = name
        if before and before != name:
            yield before, False
        if name and before != name:
            yield name, True
