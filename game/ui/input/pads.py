"""Gamepads and arcade sticks, as named buttons that go down and up."""

from collections.abc import Iterator
from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.config.bindings import JOY_AXES, PAD_BUTTONS, PAD_TRIGGERS
from game.ui.input.intents import Device

_PUSHED, _LET_GO = 0.6, 0.4
_AXIS_ENDS = (("left", "right"), ("up", "down"))
_FULL_AXIS = 32768
_TRIGGERS = dict(enumerate(PAD_TRIGGERS, pygame.CONTROLLER_AXIS_TRIGGERLEFT))
PAD_EVENTS = {
    *(pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP),
    *(pygame.JOYHATMOTION, pygame.JOYAXISMOTION),
    *(pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION),
}


class Pads:
    """The gamepads that are plugged in.

    A device whose layout SDL knows gives `pad:` names; any other gives `joy:` names.
    """

    def __init__(self) -> None:
        self._open: dict[int, pygame.joystick.JoystickType] = {}
        self._mapped: dict[int, object] = {}
        """A controller sends events only while it is kept."""
        self._down: dict[tuple[int, str], str] = {}
        self._rests: dict[tuple[int, int], float] = {}
        """The first value of each further axis. SDL reports where one rests before its first move."""
        self._devices: dict[int, Device] = {}
        self._models: dict[Device, str] = {}
        """Of every pad so far, plugged in or not."""

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def read(self, event: pygame.Event) -> Iterator[tuple[Device, str, bool]]:
        """Which pad, which of its buttons, and whether that went down."""
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
            return
        device = self._device(event.instance_id)
        if event.type == pygame.JOYDEVICEREMOVED:
            del self._devices[event.instance_id]
        for name, down in self._changes(event):
            yield device, name, down

    def _device(self, instance: int, model: str = "") -> Device:
        """A pad's name. SDL numbers it anew each time, so it takes that of an unplugged one of its model."""
        if instance not in self._devices:
            absent = (
                device
                for device, known in self._models.items()
                if known == model and device not in self._devices.values()
            )
            device = self._devices[instance] = next(absent, f"pad {len(self._models) + 1}")
            self._models[device] = model
        return self._devices[instance]

    def _changes(self, event: pygame.Event) -> Iterator[tuple[str, bool]]:
        device = event.instance_id
        if event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(device, None)
            self._mapped.pop(device, None)
            self._rests = {axis: rest for axis, rest in self._rests.items() if axis[0] != device}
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
            self._device(joystick.get_instance_id(), joystick.get_guid())
            if controller.is_controller(index):
                self._mapped[joystick.get_instance_id()] = controller.Controller(index)

    def _lean(
        self, device: int, prefix: str, stick: str, axis: int, value: float
    ) -> Iterator[tuple[str, bool]]:
        # Between the two thresholds nothing changes, so a trembling stick does not stutter.
        ends = self._ends(device, prefix, axis, value)
        if not _LET_GO <= abs(value) <= _PUSHED:
            end = ends[value > 0] if abs(value) > _PUSHED else ""
            yield from self._set(device, f"{stick} {axis}", f"{prefix}:{end}" if end else None)

    def _ends(self, device: int, prefix: str, axis: int, value: float) -> tuple[str, str]:
        """The names of an axis's low and high end. An end without one is no button."""
        if axis < len(_AXIS_ENDS):
            return _AXIS_ENDS[axis]
        if prefix == "pad" or axis not in JOY_AXES:
            return "", _TRIGGERS.get(axis, "")
        rest = self._rests.setdefault((device, axis), value)
        return "" if rest < -_PUSHED else f"axis {axis}-", "" if rest > _PUSHED else f"axis {axis}+"

    def _set(self, device: int, part: str, name: str | None) -> Iterator[tuple[str, bool]]:
        before = self._down.pop((device, part), None)
        if name:
            self._down[device, part] = name
        if before and before != name:
            yield before, False
        if name and before != name:
            yield name, True
