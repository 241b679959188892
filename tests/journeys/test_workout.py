"""Train's day: the workout and the review, with lines among them."""

import chess
import pytest

from game.club.activities import offered_in
from game.ui import entrances
from tests.support.due import leave_work_for_tomorrow, play_lines
from tests.support.monkey import monkey
from tests.support.visitors import GAMEPAD, Finger, Stick, Typist

HANDS = {
    "finger": Finger,
    "stick": lambda game: Stick(game, GAMEPAD),
    "keyboard": Typist,
}


def press(player, *keys):
    for key in keys:
        player.game.wait()
        player.press(key)


def shows(game, text):
    return text in " ".join(" ".join(game.texts).split())


@pytest.mark.parametrize("hands", HANDS)
def test_a_workout_goes_from_the_due_lines_through_its_rounds_to_a_done_day(game, hands):
    player, game.drawing = HANDS[hands](game), False
    leave_work_for_tomorrow(game)
    press(player, "part.train")
    assert shows(game, "0 of 6")
    game.profile.change_settings(follow_source="own", follow_step="moves_read")
    press(player, "main")
    assert game.screen == "line_drill"
    play_lines(game, player)
    while game.screen in ("study", "moves"):
        if line := game.session.round.challenge.line:
            press(player, *["main"] * (len(line.moves) + 1))
            game.wait()
            for move in line.moves:
                player.move(chess.Move.from_uci(move))
        else:
            game.to_recall()
            if tactic := game.session.round.challenge.tactic:
                game.wait(30_000)
                for move in tactic.solution[::2]:
                    game.type(move)
                    press(player, "main")
                press(player, "main")
                continue
            player.place(game.original)
        game.wait(30_000)
        press(player, "main", "main")
    assert game.screen == "summary"
    assert [text for text in ("Rating from play", "Your depth") if not shows(game, text)] == []
    press(player, "main")
    assert (shows(game, "2 days"), shows(game, "Done Review")) == (True, True)


def test_a_workout_shows_moves_on_their_own_screen(game):
    game.use("part.train", "mix", "mix.random", "mix.play", "main", "main")
    assert game.screen == "moves"


@pytest.mark.parametrize("hands", HANDS)
def test_review_takes_lines_first_and_then_own_decks(game, hands):
    player, game.drawing = HANDS[hands](game), False
    leave_work_for_tomorrow(game)
    press(player, "part.train", "review", "main")
    assert game.screen == "line_drill"
    play_lines(game, player)
    decks = []
    while game.screen == "study":
        decks.append(game.session.round.challenge.deck)
        game.to_recall()
        player.place(game.original)
        press(player, "main", "main")
    press(player, "main")
    game.wait()
    assert (decks, game.screen) == (["Endgames", "Endgames", ""], "train")


def test_each_deck_can_be_reviewed_by_itself(game):
    leave_work_for_tomorrow(game)
    game.use("part.train", "review")
    game.pick("Openings")
    play_lines(game)
    assert (game.screen, shows(game, "Openings")) == ("review", False)
    game.wait()
    game.pad("a")
    assert (game.session.round.challenge.deck, game.session.mode.length) == ("Endgames", 2)


def test_lines_alone_make_a_workout_and_a_day_of_the_streak(game):
    leave_work_for_tomorrow(game)
    game.club.database.write(lambda connection: connection.execute("DELETE FROM cards"))
    game.use("part.train", "mix", "mix.random", "mix.play", "mix.moves", "mix.tactics", "main", "main")
    play_lines(game)
    assert (game.screen, shows(game, "2 days"), game.view.main) == ("train", True, None)


def test_a_damaged_deck_of_lines_does_not_close_train(game):
    leave_work_for_tomorrow(game)
    game.club.positions.file_of("Openings").write_bytes(b"half a page")
    game.use("part.train")
    game.frame()
    assert shows(game, "Openings") or shows(game, game.club.positions.file_of("Openings").name)
    game.use("main", "main")
    assert game.screen == "study"


def test_random_input_reaches_all_of_train(start):
    seen = set()
    for seed in range(8):
        game = start(size=(800, 480), player=f"Åse {seed}")
        leave_work_for_tomorrow(game)
        for turn in range(12):
            game.app.stage.show(game.app.flow.follow(entrances.TRAIN))
            seen |= monkey(game, 25, 100 * seed + turn).keys()
        assert not game.club.notices
    assert {"review", "drills", "workout_mix", "line_drill", "study", "progress", "follow_set_up"} <= seen


def test_train_has_four_tiles_and_counts_the_days_reviews(game):
    leave_work_for_tomorrow(game)
    game.use("part.train")
    offered = [row.name for row in offered_in("train") if row.name in game.view.controls]
    assert offered == ["daily", "review", "tactics", "follow", "deck"]
    assert [text for text in ("Drills", "0 of 6", "Due: 5") if text not in game.texts] == []
    game.use("review")
    game.pick("Openings")
    play_lines(game)
    game.use("close")
    assert [text for text in ("3 of 6", "Due: 2") if text not in game.texts] == []


@pytest.mark.parametrize("hands", HANDS)
def test_the_switches_and_the_drills_are_one_press_away(game, hands):
    player, game.drawing = HANDS[hands](game), False
    press(player, "part.train", "mix", "mix.random", "main")
    assert (game.screen, game.profile.settings.workout_random) == ("train", False)
    press(player, "drills", "blindfold")
    assert game.session.round.challenge.mode == "blindfold"
