"""Touch that forgives. Every test runs with simulated fingers, and again on the real panel."""

from functools import partial

import chess
import pygame
import pytest

from game.config.values import Config
from game.logic.round.question import QuestionKind
from game.ui.exits import to
from game.ui.shell.pick import PickScene
from tests.support.duels import to_recall
from tests.support.panel import finger_maker
from tests.support.questions import Asking, asking
from tests.support.tour.samples import fill_leaderboards

SIX_SQUARES = range(chess.A2, chess.G2)
PALM = 9


@pytest.fixture(scope="module", params=["simulated", "panel"])
def fingers_for(request):
    yield from finger_maker(request.param)


@pytest.fixture
def touch(fingers_for, start):
    """Starts the game, and gives it with the fingers that play it."""
    used = []

    def begin(**options):
        game = start(**(options if "kiosk" in options else {"player": "Åse", **options}))
        game.drawing = False
        used.append(fingers_for(game))
        return game, used[-1]

    yield begin
    for fingers in used:
        fingers.lift_all()


@pytest.fixture
def rebuild(touch):
    def begin(**options):
        game, fingers = touch(**options)
        fingers.tap("main")
        game.to_recall()
        game.wait()
        return game, fingers

    return begin


@pytest.mark.parametrize("size", [(1280, 800), (480, 800)])
@pytest.mark.parametrize("gap", [100, 350, 900])
def test_done_again_and_again_never_submits_the_empty_board(touch, size, gap):
    game, fingers = touch(size=size)
    fingers.tap("main")
    game.wait(1500)
    done = game.where("main")
    fingers.tap(done)
    for _ in range(4):
        fingers.tap(done, after=gap)
        assert game.screen == "recall"


def test_a_late_done_asks_and_the_answer_submits(rebuild):
    game, fingers = rebuild()
    fingers.tap("main")
    assert "The board is empty" in game.texts
    fingers.tap("confirm")
    assert game.screen == "result"


def test_a_sleeve_that_slides_on_the_margin_blocks_no_tap(rebuild):
    game, fingers = rebuild()
    fingers.down((10, 100), PALM)
    for target in ("tile.P", *SIX_SQUARES):
        fingers.shift(0, 70, PALM)
        fingers.tap(target, after=100)
    assert game.attempt == dict.fromkeys(SIX_SQUARES, "P")


@pytest.mark.parametrize(
    "heel", [[(600, 785), (640, 790)], [chess.H1, chess.G1], ["main"], ["tile.R", "tile.N"]]
)
def test_the_heel_of_a_hand_that_lands_first_blocks_no_tap(rebuild, heel):
    game, fingers = rebuild()
    fingers.tap("tile.K")
    for finger, place in enumerate(heel, 1):
        fingers.down(place, finger, after=5)
    fingers.tap(chess.D5, after=20)
    game.wait(400)
    fingers.lift_all()
    assert (game.screen, game.attempt) == ("recall", {chess.D5: "K"})


@pytest.mark.parametrize("flickers", [False, True])
def test_a_ghost_contact_does_not_keep_the_kiosk_awake(touch, flickers):
    game, fingers = touch(kiosk=Config(idle_seconds=10))
    fingers.tap((640, 400))
    assert game.screen == "start"
    if not flickers:
        fingers.down((300, 300), PALM)
    for second in range(32):
        if flickers:
            # The time passes before the lift: a press in the frame that ends the visit would start the next.
            fingers.down((1270, 300 + 10 * second), PALM, after=0)
            fingers.up(PALM, after=1000)
        else:
            fingers.shift(-40 if second % 2 else 40, 5, PALM, after=1000)
        if game.screen == "attract":
            break
    assert game.screen == "attract"


@pytest.mark.parametrize(
    ("spots", "screen"),
    [
        ([(300, 300), (305, 296)], "attract"),
        ([(900, 200), (1100, 210)], "attract"),
        ([(300, 300), (400, 300)], "recall"),
    ],
    ids=["on one square", "on no control", "a visitor"],
)
def test_endless_taps_keep_the_kiosk_awake_only_if_they_are_aimed(touch, spots, screen):
    game, fingers = touch(kiosk=Config(idle_seconds=10))
    fingers.tap((640, 400), "climb")
    game.to_recall()
    for second in range(45):
        fingers.tap(spots[second % 2], after=1000)
        if game.screen == "attract":
            break
    assert game.screen == screen


@pytest.mark.parametrize(("gap", "left"), [(30, {chess.E1: "K"}), (240, {chess.E1: "K"}), (260, {})])
def test_a_bounce_on_a_square_is_ignored(rebuild, gap, left):
    game, fingers = rebuild()
    fingers.tap("tile.K", chess.E1)
    fingers.tap(chess.E1, after=gap)
    assert game.attempt == left


@pytest.mark.parametrize(("gap", "steps"), [(20, 1), (75, 1), (90, 2)])
def test_a_bounce_on_a_key_is_ignored(touch, gap, steps):
    game, fingers = touch(pieces=6)
    fingers.tap("pieces.more")
    fingers.tap("pieces.more", after=gap)
    assert game.profile.settings.pieces == 6 + steps


@pytest.mark.parametrize("held", [1400, 3000])
def test_slow_presses_count(rebuild, held):
    game, fingers = rebuild()
    for target in ("tile.K", chess.E1, "main"):
        fingers.down(target)
        fingers.shift(4, 3, after=held // 2)
        fingers.up(after=held // 2)
    assert game.screen == "result"


@pytest.mark.parametrize("held", [1400, 8000])
def test_a_held_slider_stays(touch, held):
    game, fingers = touch()
    fingers.down("pieces", after=320)
    assert game.profile.settings.pieces == 17
    fingers.up(after=held)
    assert game.profile.settings.pieces == 17


@pytest.mark.parametrize(("key", "seconds"), [("seconds.more", 36), ("seconds.less", 24)])
def test_plus_and_minus_repeat_until_the_finger_lifts(touch, key, seconds):
    game, fingers = touch(seconds=30)
    fingers.down(key, after=320)
    for _ in range(10):
        game.wait(100)
    fingers.up()
    game.wait(1000)
    assert game.profile.settings.seconds == seconds


def test_backspace_repeats_and_a_letter_does_not(touch):
    game, fingers = touch()
    fingers.tap("players", "add")
    for key in ("key.0", "key.1", "key.2", "key.3", "key.4"):
        fingers.down(key, after=320)
        game.wait(700)
        fingers.up()
    assert "Qwert" in game.texts
    fingers.down("key.erase", after=320)
    for _ in range(7):
        game.wait(100)
    fingers.up()
    assert "Qw" in game.texts


@pytest.mark.parametrize(("rest", "shift"), [(600, 20), (2000, 30), (100, 90), (6000, 1)])
def test_a_palm_on_submit_asks_and_does_not_submit(rebuild, rest, shift):
    game, fingers = rebuild()
    fingers.tap("tile.K", chess.E1)
    fingers.down("main", PALM)
    fingers.shift(shift, 0, PALM, after=rest)
    fingers.up(PALM)
    assert game.screen == "recall"
    assert "Did you mean that?" in game.texts
    # The same palm again lands on the safe answer.
    fingers.wobble("main", 20)
    assert (game.screen, game.view.modal, game.attempt) == ("recall", False, {chess.E1: "K"})


@pytest.mark.parametrize("pixels", [12, 20])
def test_a_wobbling_press_counts_twenty_times_in_twenty(touch, pixels):
    game, fingers = touch()
    for seed in range(20):
        preset, pieces = (("easy", 2), ("hard", 12))[seed % 2]
        fingers.wobble(f"preset.{preset}", pixels, seed)
        assert game.profile.settings.pieces == pieces


@pytest.mark.parametrize("size", [(1280, 800), (480, 800)])
@pytest.mark.parametrize("pixels", [12, 20])
def test_a_shaking_hand_plays_a_round(touch, size, pixels):
    game, fingers = touch(size=size)
    fingers.wobble("main", pixels)
    game.to_recall()
    for target in ("tile.K", chess.E1, "tile.k", chess.E8, chess.E1, chess.F1):
        fingers.wobble(target, pixels)
    assert game.attempt == {chess.F1: "K", chess.E8: "k"}
    for target in ("main", "confirm"):
        assert game.screen == "recall"
        fingers.wobble(target, pixels)
    assert game.screen == "result"


def test_a_shaking_hand_picks_a_row(touch):
    game, fingers = touch()
    picked = []
    game.app.stage.scene.go(to(PickScene, "Pick", list("abcdefghijklmnopqrstuvwxyz"), 0, picked.append))
    game.wait()
    rows = game.view.controls["list"]
    fingers.wobble(rows.focus_area().move(0, 2 * rows.focus_area().h).center, 20)
    assert picked == [2]


def test_a_very_slow_finger_places_a_piece(rebuild):
    game, fingers = rebuild()
    fingers.tap("tile.K", chess.E1, held=7000)
    assert game.attempt == {chess.E1: "K"}


def test_a_palm_that_lay_on_submit_while_a_finger_played_asks_too(rebuild):
    game, fingers = rebuild()
    fingers.down("main", PALM)
    fingers.tap("tile.K", chess.E1)
    fingers.up(PALM, after=600)
    assert "Did you mean that?" in game.texts
    assert (game.screen, game.attempt) == ("recall", {chess.E1: "K"})


@pytest.mark.parametrize(("answer", "next_control"), [("main", "give_up"), ("confirm", "pass")])
def test_a_palm_does_not_give_up_a_tactic_unasked(touch, answer, next_control):
    game, fingers = touch()
    game.app.stage.scene.play("tactics")
    game.wait()
    game.use("main")
    game.to_recall()
    game.read_out()
    fingers.wobble("give_up", 20)
    assert "Did you mean that?" in game.texts
    fingers.tap(answer)
    assert next_control in game.view.controls


@pytest.mark.parametrize(("answer", "answered"), [("main", False), ("confirm", True)])
def test_a_palm_on_a_questions_tile_asks_first(touch, answer, answered):
    game, fingers = touch()
    challenge = asking(QuestionKind.GONE)
    game.app.stage.scene.play(lambda data: Asking(data, challenge))
    game.wait()
    game.to_recall()
    game.wait(1000)
    fingers.wobble(f"answer.{challenge.question.choices.index(challenge.question.letter)}", 20)
    assert "Did you mean that?" in game.texts and game.session.round
    fingers.tap(answer)
    assert (game.session.round is None) == answered and "Did you mean that?" not in game.texts
    assert not answered or game.session.result.played.record.answered.right


def test_a_finger_submits_beside_a_palm_on_the_button(rebuild):
    game, fingers = rebuild()
    fingers.tap("tile.K", chess.E1)
    x, y = game.where("main")
    fingers.down((x + 80, y), PALM)
    fingers.tap("main", after=2000)
    assert game.screen == "result"


def test_one_hand_holds_a_tile_while_the_other_taps(rebuild):
    game, fingers = rebuild()
    fingers.tap("tile.K", chess.E1)
    fingers.down("tile.P", 1)
    fingers.tap(*SIX_SQUARES, after=100)
    fingers.up(1)
    assert game.attempt == {chess.E1: "K", **dict.fromkeys(SIX_SQUARES, "P")}


@pytest.mark.parametrize("letters", ["Kq", "KQRBNkqrbn"])
def test_several_drags_at_once_all_land(rebuild, letters):
    game, fingers = rebuild()
    for finger, letter in enumerate(letters):
        fingers.down(f"tile.{letter}", finger, after=2)
    for row in (40, 8):
        for finger in range(len(letters)):
            fingers.move(row + finger, finger, after=100)
    fingers.lift_all()
    assert game.attempt == dict(enumerate(letters, 8))


def test_two_taps_move_a_piece_whatever_was_in_hand(rebuild):
    game, fingers = rebuild()
    fingers.tap("tile.K", chess.E1, "tile.k", chess.E8, chess.E1, chess.F1)
    assert game.attempt == {chess.F1: "K", chess.E8: "k"}


def test_only_a_piece_just_picked_replaces_another(rebuild):
    game, fingers = rebuild()
    fingers.tap("tile.K", chess.E1, chess.E2, "tile.q", chess.E1, chess.E2)
    assert game.attempt == {chess.E1: "q"}


def test_the_scrollbar_follows_a_finger(tmp_path, touch):
    fill_leaderboards(tmp_path)
    game, fingers = touch()
    fingers.tap("part.scores")
    rows, rail = game.view.controls["list"], game.view.controls["list.bar"].area
    fingers.tap((rail.centerx, rail.bottom - 2))
    assert rows.first == rows.count - rows.visible > 0
    fingers.down((rail.centerx, rail.bottom - 2))
    fingers.move((rail.centerx - 90, rail.top))
    assert rows.first == 0


def test_the_arrow_hides_from_a_finger_and_returns_with_the_mouse(touch):
    game, fingers = touch()
    pygame.mouse.set_visible(True)
    for step in (partial(fingers.down, (600, 10)), partial(fingers.shift, 200, 0), fingers.up):
        step()
        game.frame(*pygame.event.get())
        assert not pygame.mouse.get_visible()
    game.frame(game.mouse(pygame.MOUSEMOTION, (300, 300)))
    assert pygame.mouse.get_visible()


@pytest.mark.parametrize("slide", [(20, 0), (20, 20)])
def test_a_tap_that_slides_over_an_edge_of_a_small_square_stays_on_it(rebuild, slide):
    game, fingers = rebuild(size=(480, 800))
    fingers.tap("tile.K")
    x, y = game.where(chess.D4)
    fingers.down((x + 15, y + 15))
    fingers.shift(*slide)
    fingers.up()
    assert game.attempt == {chess.D4: "K"}


def test_a_palm_on_a_duels_done_asks_in_that_seat_alone(touch):
    game, fingers = touch()
    fingers.tap("part.together", "duel", "seat0.main", "seat1.main", "seat1.main")
    to_recall(game)
    game.seat(0).place({chess.E1: "K"})
    fingers.wobble("seat0.main", 20)
    assert "Did you mean that?" in game.seat(0).texts
    assert "seat1.board" in game.view.controls
    fingers.wobble("seat0.confirm", 20)
    assert not game.app.stage.scene.panels[0].rebuilding
