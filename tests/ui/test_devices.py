"""Keys in other layouts, and triggers."""

import chess
import pygame
import pytest

from game.config.bindings import DEFAULT_BINDINGS, INPUT_NAMES, Action
from game.ui.input.buttons import Buttons
from game.ui.input.intents import Paste, Signal, Text
from game.ui.input.pads import Pads
from game.ui.input.seat_buttons import SeatButtons


def key(label, place, modifiers=0):
    scancode = getattr(pygame, f"KSCAN_{place.upper()}")
    return pygame.Event(pygame.KEYDOWN, key=ord(label), scancode=scancode, mod=modifiers)


def meaning(buttons, label, place, modifiers=0, typing=False):
    intents = [*buttons.key_down(key(label, place, modifiers), 0, typing, False), *buttons.text(label)]
    return [intent for intent in intents if not isinstance(intent, Signal)]


@pytest.mark.usefixtures("game")
class TestLayouts:
    @pytest.mark.parametrize(
        ("label", "place", "action"),
        [
            ("я", "z", Action.PREVIOUS_PIECE),
            ("y", "z", Action.PREVIOUS_PIECE),
            ("w", "z", Action.PREVIOUS_PIECE),
            ("ч", "x", Action.NEXT_PIECE),
            ("&", "1", Action.MAIN),
        ],
    )
    def test_a_cabinet_s_buttons_go_by_place_and_type_nothing(self, label, place, action):
        assert meaning(Buttons(DEFAULT_BINDINGS, cabinet=True), label, place) == [action]

    @pytest.mark.parametrize(("label", "place"), [("я", "z"), ("z", "y"), ("z", "w")])
    def test_ctrl_z_undoes(self, label, place):
        assert meaning(Buttons(DEFAULT_BINDINGS, False), label, place, pygame.KMOD_LCTRL) == [Action.UNDO]

    def test_ctrl_v_pastes_in_russian(self):
        (intent,) = meaning(Buttons(DEFAULT_BINDINGS, False), "м", "v", pygame.KMOD_LCTRL)
        assert isinstance(intent, Paste)

    def test_a_config_that_names_a_key_by_its_layout_still_works(self):
        bindings = {**DEFAULT_BINDINGS, Action.PREVIOUS_PIECE: ("key:y",)}
        assert meaning(Buttons(bindings, cabinet=True), "y", "z") == [Action.PREVIOUS_PIECE]

    def test_a_config_that_binds_both_y_and_z_means_their_labels_in_german(self):
        bindings = {**DEFAULT_BINDINGS, Action.UNDO: ("key:y",)}
        assert meaning(Buttons(bindings, cabinet=True), "y", "z") == [Action.UNDO]
        assert meaning(Buttons(bindings, cabinet=True), "z", "y") == [Action.PREVIOUS_PIECE]

    def test_a_name_is_typed_in_the_layout(self):
        assert meaning(Buttons(DEFAULT_BINDINGS, False), "я", "z", typing=True) == [Text("я")]

    def test_the_second_stick_goes_by_place_in_french(self):
        *_, press = SeatButtons(DEFAULT_BINDINGS).key_down(key("z", "w"), 0, typist=False)
        assert press == ("second stick", Action.UNDO)


def test_the_second_stick_s_keys_still_type_for_one_player(recall):
    recall.type("Rf1Qd2ra8qg7")
    assert recall.attempt == {chess.F1: "R", chess.D2: "Q", chess.A8: "r", chess.G7: "q"}


def test_a_trigger_chooses_the_next_piece_once_a_pull(recall):
    axis = {"instance_id": 0, "axis": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
    for value in (9000, 25000, 32767, 0, 32767, 0):
        recall.frame(pygame.Event(pygame.CONTROLLERAXISMOTION, axis, value=value))
    recall.click(chess.A1)
    assert recall.attempt == {chess.A1: "Q"}


@pytest.mark.parametrize(
    ("values", "pressed"),
    [((-1, 1, -1, 1), "++"), ((1, -1, 1), "-"), ((0, 1, 0, -1, 0), "+-")],
    ids=["rests low", "rests high", "rests in the middle"],
)
def test_a_further_axis_is_a_button_at_each_end_where_it_does_not_rest(values, pressed):
    pads = Pads()
    events = (pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=5, value=value) for value in values)
    names = [name for event in events for _, name, down in pads.read(event) if down]
    assert names == [f"joy:axis 5{end}" for end in pressed]
    assert set(names) <= set(INPUT_NAMES)
