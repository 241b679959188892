"""Duels on the real screens, by every kind of device."""

from itertools import zip_longest

import chess
import pygame
import pytest

from game.config.bindings import PAD_BUTTONS
from game.config.file import parse_config
from game.config.values import Config
from game.logic.duel.heat import IDLE_MS
from game.logic.duel.rivals import CHICK
from game.ui import entrances
from game.ui.engine import paint
from game.ui.engine.layout import frame_for
from game.ui.seats.layouts import layouts, seat_parts
from tests.support.duels import (
    await_results,
    await_rivals,
    match_of,
    move_on,
    original,
    panel,
    play_board,
    rebuild,
    to_recall,
    touch,
)
from tests.support.monkey import monkey
from tests.support.panel import Fingers, finger_maker

ARROWS = {name: name for name in ("up", "down", "left", "right")}
PAD = ARROWS | {"select": "a", "next": "right shoulder", "done": "start", "back": "b", "undo": "y"}
FIRST_STICK = ARROWS | {"select": "left ctrl", "next": "x", "done": "1"}
SECOND_STICK = dict(zip([*ARROWS, "select", "next", "done"], "rfdgak2", strict=True))
KEYBOARD = ARROWS | {"select": "space", "next": "page down", "done": "return"}


def pad(game, number):
    def press(action):
        kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
        button = PAD_BUTTONS.index(PAD[action])
        game.frame(*(pygame.Event(kind, instance_id=number, button=button) for kind in kinds))

    return press


def keys(game, names):
    return lambda action: game.key(names[action])


def steps(game, seat, misses=0):
    """What a stick does to rebuild the seat's board."""
    hand = panel(game, seat).bench.hand
    for square, letter in list(original(game, seat).items())[misses:]:
        while hand.letter != letter:
            yield "next"
        while across := chess.square_file(square) - chess.square_file(hand.cursor):
            yield "right" if across > 0 else "left"
        while up := chess.square_rank(square) - chess.square_rank(hand.cursor):
            yield "up" if up > 0 else "down"
        yield "select"
    yield "done"


def play_by_sticks(game, sticks):
    """A whole match, with the sticks' presses interleaved. The first always forgets a piece."""
    for _ in range(5):
        to_recall(game)
        todo = {stick: steps(game, seat, misses=1 - seat) for seat, stick in enumerate(sticks)}
        while todo:
            for stick in list(todo):
                stick(action := next(todo[stick]))
                if action == "done":
                    del todo[stick]
        assert [match_of(game).heat.records[seat].score.wrong for seat in (0, 1)] == [1, 0]
        game.wait()
        for stick in sticks:
            stick("done")
    assert "Blue wins!" in game.texts


@pytest.fixture
def join(game):
    """The seats, with nobody on offer but guests."""
    game.drawing = False
    game.policy.named_players = list
    game.use("part.together", "duel")
    game.wait()
    return game


def test_two_gamepads_play_a_match_and_a_rematch(join):
    pads = [pad(join, 0), pad(join, 7)]
    for press in pads:
        press("select")
    join.wait()
    pads[1]("done")
    play_by_sticks(join, pads)
    pads[0]("done")
    assert join.screen == "duel_winner"
    join.wait(700)
    pads[0]("done")
    assert (join.screen, match_of(join).referee.wins) == ("duel", {0: 0, 1: 0})
    assert (list(join.club.history()), len(join.club.players.everyone())) == ([], 1)


def test_a_cabinets_two_sticks_play_a_match_in_a_kiosk(start):
    game = start(kiosk=Config(modes=("duel",)))
    game.drawing = False
    sticks = [keys(game, FIRST_STICK), keys(game, SECOND_STICK)]
    for action in ("select", "left", "select"):
        game.wait()
        sticks[0](action)
    # Player 2 is the first to join, and still sits on the right.
    for stick in reversed(sticks):
        game.wait()
        stick("select")
    game.wait()
    sticks[0]("done")
    play_by_sticks(game, sticks)
    assert [(played.player, played.record.challenge.mode) for played in game.club.history()] == [
        ("visitor", "duel")
    ] * 10


def test_mouse_against_keyboard(game):
    (join := game).use("part.together", "duel")
    join.wait()
    join.use("seat0.main")
    keyboard = keys(join, KEYBOARD)
    for _ in range(2):
        keyboard("done")
        join.wait()
    to_recall(join)
    at = join.seat(1).where(chess.A1)
    join.frame(join.mouse(pygame.MOUSEBUTTONDOWN, at), join.mouse(pygame.MOUSEBUTTONUP, at))
    rebuild(join, 0, by_mouse=True)
    for action in steps(join, 1):
        keyboard(action)
    assert "100 %" not in join.texts
    join.use("seat0.main")
    assert (join.texts.count("100 %"), "You were quicker!" in join.texts) == (2, True)
    assert match_of(join).referee.wins == {0: 0, 1: 1}
    assert [played.player for played in join.club.history()] == [join.profile.player.id]


def test_the_keyboard_types_against_the_mouse_and_a_rank_is_nobodys_done(join):
    join.use("seat0.main")
    for _ in range(2):
        join.key("return")
        join.wait()
    to_recall(join)
    rebuild(join, 0, misses=5, by_mouse=True)
    join.type("qa1e1pd2")
    shift = {"key": pygame.K_LSHIFT, "mod": 0}
    join.frame(pygame.Event(pygame.KEYDOWN, shift))
    join.type("K")
    join.frame(pygame.Event(pygame.KEYUP, shift))
    join.type("f2rg7")
    join.key("left shift")
    assert panel(join, 1).look().board == {chess.A1: "q", chess.D2: "p", chess.F2: "K"}
    assert match_of(join).heat.rebuilding == [0, 1]
    join.key("2")
    assert match_of(join).heat.rebuilding == [0]


def test_the_press_that_finds_a_seat_in_a_match_also_counts(join):
    begin(join)
    to_recall(join)
    for key in ("a", "space"):
        join.key(key)
    assert [list(panel(join, seat).look().board.values()) for seat in (0, 1)] == [["K"], ["K"]]


@pytest.mark.parametrize("taps", [("close",), ("seat1.main",), ("close", "seat1.leave")])
def test_neither_the_x_nor_a_question_hides_the_countdown_or_ends_a_board(join, taps):
    begin(join, 3)
    to_recall(join)
    rebuild(join, 0)
    touch(join, "seat0.main", *taps)
    over = join.app.stage.blank_view()
    join.app.stage.draw_floating(over)
    assert sum(paint.ring in element.arguments for element in over.elements) == 2
    assert match_of(join).heat.rebuilding == [1, 2]


@pytest.fixture(params=["simulated", "panel"])
def fingers_for(request):
    yield from finger_maker(request.param)


def test_four_drag_at_once_through_a_match_and_no_touch_is_lost_or_crossed(fingers_for, start):
    game, seats = start(player="Åse"), range(4)
    game.drawing = False
    fingers = fingers_for(game)
    mains = [f"seat{seat}.main" for seat in seats]
    fingers.tap("part.together", "duel", "table.4", *mains, mains[0])
    for board in range(5):
        to_recall(game)
        # A palm rests on one board all the while.
        fingers.down(game.seat(board % 4).where(chess.H1), 9)
        for pieces in zip_longest(*(original(game, seat).items() for seat in seats)):
            dragged = {seat: piece for seat, piece in enumerate(pieces) if piece}
            for seat, (_, letter) in dragged.items():
                fingers.down(f"seat{seat}.tile.{letter}", seat)
            for seat, (square, _) in dragged.items():
                fingers.move(game.seat(seat).where(square), seat, after=100)
            assert [len(panel(game, seat).bench.hand.drags) for seat in dragged] == [1] * len(dragged)
            for seat in reversed(dragged):
                fingers.up(seat)
        fingers.up(9)
        assert [panel(game, seat).look().board for seat in seats] == [original(game, seat) for seat in seats]
        assert all(len(each.edits) == each.challenge.pieces for each in match_of(game).heat.rounds.values())
        fingers.tap(*mains[::-1])
        await_results(game)
        fingers.tap(*mains)
    assert "Violet wins!" in game.texts


def begin(game, seats=2):
    touch(game, *([f"table.{seats}"] if seats > 2 else []), *(f"seat{n}.main" for n in (*range(seats), 0)))


def test_named_players_fill_the_seats_and_enter_begins(game):
    game.policy.seated = [game.club.players.enrol(name) for name in ("Bo", "Åse", "Cy")]
    game.use("part.together", "duel")
    game.wait()
    game.key("return")
    play_board(game, 0, 1, 2)
    names = {player.id: player.name for player in game.club.players.everyone()}
    stored = [(names[played.player], played.record.score.accuracy) for played in game.club.history()]
    assert stored == [("Bo", 100), ("Åse", 83), ("Cy", 67)]


def test_a_window_that_is_too_small_says_so_and_offers_fewer_seats(join):
    touch(join, "table.4", "seat0.main", "seat3.main")
    for size, then in (((800, 480), "duel_join"), ((480, 800), "together")):
        join.resize(size)
        assert join.view.modal
        touch(join, "main")
        assert (join.screen, join.view.modal) == (then, False)


def test_a_seat_takes_fewer_pieces_starts_with_the_king_and_has_its_own_undo(join):
    touch(join, "seat0.main", "seat0.minus", "seat0.minus", "seat1.main", "seat1.plus", "seat1.main")
    to_recall(join)
    assert [len(original(join, seat)) for seat in (0, 1)] == [4, 7]
    for seat in (0, 1):
        Fingers(join).tap(join.seat(seat).where(chess.C3))
    touch(join, "seat0.undo")
    assert [panel(join, seat).look().board for seat in (0, 1)] == [{}, {chess.C3: "K"}]


def test_the_first_frame_of_recall_gives_nothing_away(join):
    join.drawing, frames = True, []
    begin(join)
    for _ in range(2):
        to_recall(join)
        areas = [join.view.controls[f"seat{seat}.board"].area for seat in (0, 1)]
        frames.append([pygame.image.tobytes(join.pixels().subsurface(area), "RGB") for area in areas])
        play_board(join, 0, 0)
        move_on(join)
    assert frames[0] == frames[1]


def test_the_x_a_question_and_an_unplugged_pad_disturb_no_drag(join):
    touch(join, "table.3", "seat0.main")
    for number in (0, 1):
        pad(join, number)("select")
    touch(join, "seat0.main")
    to_recall(join)
    fingers = Fingers(join)
    fingers.down("seat0.tile.q", 1)
    fingers.move(join.seat(0).where(chess.D5), 1)
    fingers.tap("close")
    join.key("escape")
    pad(join, 0)("back")
    join.frame(pygame.Event(pygame.JOYDEVICEREMOVED, instance_id=1))
    fingers.up(1)
    assert (panel(join, 0).look().board, match_of(join).referee.present) == ({chess.D5: "q"}, [0, 1, 2])
    touch(join, "seat1.confirm")
    assert (join.screen, match_of(join).heat.rebuilding) == ("duel", [0, 2])


def test_a_stray_pad_does_not_get_at_a_board_of_fingers(join):
    begin(join)
    play_board(join, 0, 1)
    move_on(join)
    to_recall(join)
    for _ in range(3):
        pad(join, 0)("select")
    assert [panel(join, seat).look().board for seat in (0, 1)] == [{}, {}]


def test_a_drawn_match_gets_a_decider(join):
    begin(join)
    for misses in ((0, 1), (1, 0), (0, 1), (1, 0), (32, 32)):
        play_board(join, *misses)
        move_on(join)
    assert "Decider" in join.texts
    play_board(join, 1, 0)
    move_on(join)
    assert "Blue wins!" in join.texts


def test_a_win_because_the_other_left_does_not_count_no_boards(join):
    begin(join)
    to_recall(join)
    touch(join, "close", "seat1.leave")
    join.wait()
    touch(join, "seat1.confirm")
    join.wait()
    assert "Coral wins!" in join.texts
    assert "0 boards won" not in join.texts


def test_a_deserted_seat_drops_out_and_is_not_in_the_rematch(join):
    begin(join)
    for _ in range(2):
        to_recall(join)
        rebuild(join, 0)
        touch(join, "seat0.main")
        join.wait(20_000)
        touch(join, "seat0.main")
        join.wait(8000)
    assert "Coral wins!" in join.texts
    join.wait()
    touch(join, "seat0.main")
    assert (join.screen, join.texts.count("Join")) == ("duel_join", 1)


@pytest.mark.parametrize(
    ("config", "size", "offered"),
    [
        (b"", (1280, 800), True),
        (b"", (480, 800), False),
        (b'modes = ["easy", "climb"]', (1280, 800), False),
        (b'modes = ["duel"]', (800, 480), True),
    ],
)
def test_a_kiosk_offers_duels(start, config, size, offered):
    game = start(kiosk=parse_config(config), size=size)
    game.wait(31_000)
    game.pad("a")
    assert ("duel" in game.view.controls) == offered


@pytest.mark.parametrize("reach", [100, 80, 60, 40])
@pytest.mark.parametrize("size", [(768, 1366), (800, 1280), (1080, 1920), (1024, 1280)])
def test_on_an_upright_screen_a_duel_opens_with_both_players_upright(start, size, reach):
    game = start(kiosk=Config(modes=("duel",), controls_height=reach), size=size, drawing=False)
    game.pad("a")
    touch(game, "duel")
    game.wait()
    layout = game.app.stage.scene.seating.layout(game.view.frame)
    assert ([place.viewport.turn for place in layout.places], layout.fits) == ([0, 0], True)


def test_a_kiosk_keeps_its_players_to_itself_and_resets_a_deserted_duel(start):
    start(player="Åse").close()
    game = start(kiosk=Config())
    game.pad("a")
    touch(game, "duel", "seat0.main")
    assert "seat0.next_player" not in game.view.controls
    touch(game, "seat1.main", "seat1.main")
    to_recall(game)
    game.wait(IDLE_MS)
    game.wait(40_000)
    assert (game.screen, list(game.club.history())) == ("attract", [])


@pytest.mark.parametrize(("seed", "seats", "kiosk"), [(0, 2, None), (1, 4, None), (2, 3, Config())])
def test_random_input_in_duels_raises_nothing(start, seed, seats, kiosk):
    game, seen = start(kiosk=kiosk), set()
    for turn in range(5):
        game.resize((1280, 800))
        game.app.stage.show(game.app.flow.restart())
        game.app.stage.scene.go(entrances.DUEL_JOIN)
        game.wait()
        # Few matches lead back to the seats, so the last turn starts there.
        if playing := turn < 4:
            begin(game, seats)
        seen |= monkey(game, 400 if playing else 100, 10 * seed + turn).keys()
    assert {"duel_join", "duel", "duel_winner"} <= seen
    assert not game.club.notices


def test_a_draw_in_which_no_board_was_won_has_no_winner(game):
    touch(game, "part.together", "duel", "seat0.main", "seat1.main", "seat1.main")
    while game.screen == "duel":
        play_board(game, 32, 32)
        game.wait(2000)
        if game.screen == "duel":
            move_on(game)
    assert game.app.stage.scene.winners == []
    assert "A shared win!" not in game.texts
    assert game.texts.count(game.app.context.tr("duel.well_played")) == 2


def test_a_lone_player_picks_a_rival_by_finger_and_sees_it_upright_without_its_board(join):
    touch(join, "face_to_face.2", "seat0.main", "seat1.rival.cat", "seat0.main")
    layout = join.app.stage.scene.seating.layout(join.view.frame)
    assert len({place.viewport.turn for place in layout.places}) == 1
    join.drawing = True
    rivals_side = layout.places[1].viewport.area
    join.wait(1600)
    assert match_of(join).view(1).round.shown
    studying = pygame.image.tobytes(join.pixels().subsurface(rivals_side), "RGB")
    touch(join, "close", "seat0.leave")
    join.wait(700)
    touch(join, "seat0.main")
    join.wait(1600)
    assert pygame.image.tobytes(join.pixels().subsurface(rivals_side), "RGB") == studying
    to_recall(join)
    assert not [key for key in join.view.controls if key.startswith("seat1.")]
    rebuild(join, 0, 1)
    await_rivals(join)
    assert join.texts.count("Time ran out") == 1


@pytest.mark.parametrize("names", [FIRST_STICK, KEYBOARD])
def test_one_stick_seats_a_rival_and_plays_it_in_a_kiosk(start, names):
    game = start(kiosk=Config(modes=("duel",)), drawing=False)
    stick = keys(game, names)
    for action in ("select", "left", "select", "select", "select", "up", "left", "select", "done"):
        game.wait()
        stick(action)
    assert [entrant.rival for entrant in match_of(game).entrants.values()] == [None, CHICK]
    boards = 0
    while game.screen == "duel":
        to_recall(game)
        for action in steps(game, 0):
            stick(action)
        await_rivals(game)
        game.wait()
        stick("done")
        boards += 1
    assert "Coral wins!" in game.texts
    assert len(list(game.club.history())) == boards


def test_a_rival_gives_its_seat_to_a_second_pad_and_leaves_with_the_last_person(join):
    pad(join, 0)("select")
    touch(join, "seat1.rival.bear")
    pad(join, 1)("select")
    lineup = join.app.stage.scene.lineup
    assert (lineup.people, lineup.rivals) == ([0, 1], [])
    touch(join, "seat1.leave", "seat1.rival.bear", "seat0.leave")
    assert not lineup.entrants


def test_the_family_is_offered_first_and_sees_its_running_score(game):
    game.club.players.enrol("Bo")
    touch(game, "part.together", "duel")
    assert {"Åse", "Bo"} <= set(game.texts)
    begin(game)
    while game.screen == "duel":
        play_board(game, 1, 0)
        move_on(game)
    assert {"Bo wins!", "0 : 1", "1 : 0"} <= set(game.texts)


@pytest.mark.parametrize(
    "size", [(800, 480), (1280, 800), (800, 1280), (1080, 1080), (1920, 1080), (2560, 1080)]
)
def test_every_palette_is_far_nearer_to_its_own_board_than_to_any_other(size):
    frame = frame_for(size)
    for layout in layouts(frame):
        boards, palettes = [], []
        for place in layout.places:
            parts = seat_parts(place.frame, place.palette_first)
            boards.append(pygame.Rect(place.viewport.to_screen(parts.board)))
            palettes.append(pygame.Rect(place.viewport.to_screen(place.frame.px(parts.palette))))
        for seat, palette in enumerate(palettes):
            gaps = [
                max(
                    board.left - palette.right,
                    palette.left - board.right,
                    board.top - palette.bottom,
                    palette.top - board.bottom,
                )
                for board in boards
            ]
            assert 2 * gaps.pop(seat) <= min(gaps), (layout.arrangement, len(boards), seat)
