"""Several players at one screen: layouts, turning, fingers and devices."""

import itertools
from functools import partial
from unittest import mock

import chess
import pygame
import pytest

from game.config.bindings import Action
from game.config.values import Config
from game.logic.round.challenge import Challenge
from game.logic.round.round import Round
from game.logic.round.round_view import Phase
from game.ui.board.workbench import Workbench
from game.ui.engine import paint
from game.ui.engine.layout import frame_for
from game.ui.engine.paint import Element
from game.ui.engine.renderer import Renderer
from game.ui.engine.turning import Viewport
from game.ui.input.buttons import REPEAT_DELAY_MS
from game.ui.input.intents import KEYBOARD, MOUSE, SECOND_STICK
from game.ui.input.pads import Pads
from game.ui.seats.layouts import Arrangement, layouts, seat_parts
from game.ui.seats.scene import SeatedScene
from game.ui.seats.seating import Seating
from game.ui.widgets.button import main_button
from game.ui.widgets.dialog import Dialog
from tests.support.panel import Fingers, PanelFingers, windows_on
from tests.ui.test_layout import faults

KINGS = Challenge("4k3/8/8/8/8/8/8/4K3 w - - 0 1", 5, "classic")


class Benches(SeatedScene):
    screen = "recall"
    challenge = KINGS

    def enter(self):
        self.rounds, self.done, self.actions = [Round(self.challenge, 0) for _ in self.seats], [], []
        for current in self.rounds:
            current.phase = Phase.RECALL
        self.benches = [
            Workbench(self.context, current.view, partial(current.obey, now=0)) for current in self.rounds
        ]
        for bench in self.benches:
            bench.hand.letter = "K"

    def build_seat(self, view, seat):
        parts, bench = seat_parts(view.frame), self.benches[seat.index]
        view.text(parts.header, f"Seat {seat.index}")
        bench.build_board(view, parts.board)
        bench.build_palette(view, parts.palette)
        bench.build_tools(view, parts.undo)
        main_button(view, parts.main, "Done", lambda: self.done.append(seat.index))
        view.first_focus = "board"

    def floating_seat(self, view, seat):
        self.benches[seat.index].floating(view)

    def act_seat(self, seat, action):
        self.actions.append((seat.index, action))
        self.benches[seat.index].act(action)

    @property
    def attempts(self):
        return [current.attempt for current in self.rounds]

    @property
    def cursors(self):
        return [chess.square_name(bench.hand.cursor) for bench in self.benches]


def sit(game, arrangement=Arrangement.TABLE, count=4, devices=(), challenge=KINGS):
    scene = Benches(game.app.context, Seating(arrangement, count, dict(devices)))
    scene.challenge = challenge
    game.app.stage.show(scene.open())
    game.wait()
    return scene


@pytest.mark.parametrize(
    ("size", "counts"),
    [
        ((480, 800), []),
        ((800, 480), [2]),
        ((1024, 600), [2, 2]),
        ((1280, 800), [2, 2, 3, 4]),
        ((800, 1280), [2, 2, 3, 4]),
        ((1080, 1080), [2, 2, 3, 4]),
        ((1920, 1080), [2, 2, 3, 4]),
    ],
)
def test_the_layouts_on_offer_have_equal_seats_that_a_finger_can_work(start, size, counts):
    game = start(player="Åse", size=size)
    offered = layouts(game.view.frame)
    assert [len(layout.places) for layout in offered] == counts
    for layout in offered:
        sit(game, layout.arrangement, len(layout.places))
        assert list(faults(game.view)) == []
        assert len({place.frame for place in layout.places}) == 1
        shared = pygame.Rect(game.view.frame.px(layout.shared))
        assert min(shared.size) >= 44
        assert shared.collidelist([place.viewport.area for place in layout.places]) < 0


def test_seats_keep_within_reach_on_a_tall_screen():
    frame = frame_for((1080, 1920), reach=0.6)
    tops = [place.viewport.area[1] for layout in layouts(frame) for place in layout.places]
    assert min(tops) >= 1920 * 0.4


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_turned_picture_has_the_upright_one_s_pixels(game, turn):
    def corner(surface, area):
        surface.fill("red", surface.get_clip().clip((*area[:2], 9, 4)))

    sit(game)
    view = game.seat(0).view
    # A rounded corner's smoothing may differ a shade between the four corners.
    elements = [element for element in view.elements if element.paint not in paint.SYMMETRIC]
    elements += [Element((30, 40, 50, 20), corner, ())]
    upright = pygame.Surface(view.frame.size)
    viewport = Viewport((7, 11, *pygame.transform.rotate(upright, turn).get_size()), turn)
    screen = pygame.Surface((800, 800))
    for surface, layer in ((upright, elements), (screen, map(viewport.place, elements))):
        for area, painter, arguments in layer:
            painter(surface, area, *arguments)
    back = pygame.transform.rotate(screen.subsurface(viewport.area), turn)
    assert pygame.image.tobytes(back, "RGB") == pygame.image.tobytes(upright, "RGB")


def drag_at_every_seat(game, fingers):
    scene, seats = (
        sit(game),
        list(enumerate(zip("KQrn", (chess.A1, chess.H8, chess.C6, chess.G2), strict=True))),
    )
    for index, (letter, _) in seats:
        fingers.down(game.seat(index).where(f"tile.{letter}"), index)
    for index, (_, square) in seats:
        fingers.move(game.seat(index).where(square), index)
    whole, over = game.pixels(), game.app.stage.blank_view()
    game.app.stage.draw_floating(over)
    Renderer().draw(whole, game.view.elements, over.elements)
    assert whole.get_buffer().raw == game.pixels().get_buffer().raw
    fingers.lift_all()
    assert scene.attempts == [{square: letter} for _, (letter, square) in seats]


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280), (1080, 1080)])
def test_four_drag_at_once(start, size):
    game = start(player="Åse", size=size)
    drag_at_every_seat(game, Fingers(game))


def test_four_drag_at_once_on_a_real_panel(start, panel):
    with windows_on(panel):
        game = start(player="Åse")
        drag_at_every_seat(game, PanelFingers(game, panel))


def test_a_drag_into_another_seat_neither_shows_nor_lands_there(game):
    scene, fingers = sit(game), Fingers(game)
    other = game.seat(1).seat.viewport.area
    before = pygame.image.tobytes(game.pixels().subsurface(other), "RGB")
    fingers.down(game.seat(0).where("tile.Q"))
    fingers.move(game.seat(1).where(chess.A4))
    assert pygame.image.tobytes(game.pixels().subsurface(other), "RGB") == before
    fingers.up()
    assert scene.attempts == [{}] * 4


def test_a_palm_and_a_dialog_stay_in_their_seat(game):
    scene, fingers = sit(game), Fingers(game)
    fingers.down(game.seat(3).where("main"), 9)
    for finger, square in enumerate((chess.D4, chess.D5, chess.E4)):
        fingers.down(game.seat(0).where(square), finger, after=5)
    game.seat(1).tap(chess.B2)
    scene.seats[2].ask(Dialog("Leave?", "", "Stay", "Leave", lambda: scene.done.append("left")))
    game.seat(1).tap("main")
    assert set(game.seat(2).view.controls) == {"confirm", "main"}
    game.seat(2).tap("confirm")
    game.wait(600)
    fingers.lift_all()
    assert (scene.attempts, scene.done) == ([{}, {chess.B2: "K"}, {}, {}], [1, 3])
    game.seat(2).use("confirm")
    assert scene.done == [1, 3, "left"]


def test_each_device_takes_a_seat_and_steers_by_that_seat_s_up(game):
    scene = sit(game)
    for _ in range(2):
        game.key("up")
        game.key("g")
        game.pad("up", 0)
        game.pad("left", 1)
    assert scene.cursors == ["e5", "f4", "e5", "d4"]
    game.key("space")
    game.key("a")
    game.pad("right shoulder", 0)
    game.pad("a", 0)
    game.pad("a", 7)
    assert scene.attempts == [{chess.E5: "K"}, {chess.F4: "K"}, {chess.E5: "Q"}, {}]
    game.key("w")
    game.pad("b", 1)
    assert scene.attempts[:2] == [{chess.E5: "K"}, {}]
    assert scene.actions[-1] == (3, Action.BACK)
    for key in "4213":
        game.key(key)
    game.pad("start", 0)
    assert scene.done == [3, 1, 0, 2, 2]


def test_each_device_repeats_by_itself_and_an_unplugged_pad_stops_only_its_own(game):
    scene = sit(game, devices={KEYBOARD: 0, SECOND_STICK: 1, "pad 1": 2, "pad 2": 3})
    keys = [pygame.Event(pygame.KEYDOWN, key=key) for key in (pygame.K_UP, pygame.K_f)]
    game.frame(*keys, *(game.pad_button(pygame.CONTROLLERBUTTONDOWN, "left", pad) for pad in (0, 1)))
    game.wait(REPEAT_DELAY_MS)
    assert scene.cursors == ["e6", "e2", "c4", "c4"]
    game.unplug(0)
    game.frame(pygame.Event(pygame.KEYUP, key=pygame.K_f))
    game.wait(100)
    assert scene.cursors == ["e7", "e2", "c4", "b4"]
    game.pad("a", 5)
    assert scene.attempts == [{}, {}, {chess.C4: "K"}, {}]


def test_a_pad_is_known_again_by_its_model():
    pads, instances = Pads(), itertools.count()

    def plug_in(model):
        instance = next(instances)
        stick = mock.Mock(get_instance_id=lambda: instance, get_guid=lambda: model)
        with mock.patch("pygame.joystick.Joystick", return_value=stick):
            list(pads.read(pygame.Event(pygame.JOYDEVICEADDED, device_index=0)))
        return next(pads.read(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=instance, button=0)))[0]

    first, second = plug_in("red"), plug_in("blue")
    for instance in (0, 1):
        list(pads.read(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=instance)))
    assert [plug_in(model) for model in ("green", "blue", "red", "red")] == ["pad 3", second, first, "pad 4"]


def test_a_mouse_with_a_seat_works_no_other(game):
    scene = sit(game, Arrangement.SIDE_BY_SIDE, 2, {MOUSE: 0, KEYBOARD: 1})
    for index in (0, 1):
        game.seat(index).click(chess.A1)
    assert scene.attempts == [{chess.A1: "K"}, {}]
    assert [seat.show_focus for seat in scene.seats] == [False, True]


@pytest.mark.parametrize("kiosk", [None, Config()])
def test_another_s_finger_leaves_the_first_stick_its_buttons(start, kiosk):
    game = start(player="Åse", kiosk=kiosk)
    scene = sit(game, Arrangement.FACE_TO_FACE, 2, {KEYBOARD: 0})
    game.seat(1).tap(chess.A1)
    game.key("left ctrl")
    assert scene.attempts == [{chess.E4: "K"}, {chess.A1: "K"}]


def test_any_device_answers_a_question_for_all(game):
    scene = sit(game)
    scene.ask(Dialog("End?", "", "Stay"))
    game.wait()
    game.pad("b", 3)
    assert (scene.dialog, scene.seating.devices) == (None, {})
