import chess
import pytest

from game.club.activities import ACTIVITIES
from game.logic.modes.table import MODES
from game.ui.engine import clipboard
from tests.support.due import learn_for_days
from tests.support.monkey import monkey
from tools.simulation import fill_history


@pytest.fixture
def copied(monkeypatch):
    texts = []
    monkeypatch.setattr(clipboard, "put", lambda text: texts.append(text) or True)
    return texts


def test_try_again_is_unrated_and_leaves_the_workout_where_it_was(game, copied):
    game.use("part.train", "main")
    fen = game.session.round.challenge.fen
    game.finish_round(misses=2)
    rating = game.profile.player.rating
    game.use("eye", "copy")
    assert "Forgotten" in game.texts
    game.use("retry")
    assert copied == [game.session.round.challenge.fen] == [fen]
    game.finish_round()
    game.use("main")
    assert game.profile.player.rating == rating
    assert any(text.startswith("Workout") for text in game.texts)
    assert (len(game.session.mode.records), game.session.round.challenge.rules.play_rated) == (1, True)


def test_leaving_a_retry_or_the_dailys_countdown_costs_nothing(game):
    game.use("part.train", "daily", "close", "daily")
    assert game.screen == "study"
    game.use("close", "main")
    game.finish_round(misses=2)
    outcome = game.session.result
    game.use("retry")
    game.to_recall()
    game.use("close", "confirm")
    assert (game.screen, game.session.result) == ("result", outcome)


def test_the_countdown_of_a_run_asks_before_it_ends_the_run(game):
    game.use("part.train", "drills", "test", "main", "skill.casual")
    game.finish_round(misses=24)
    game.use("main", "close")
    assert (game.screen, "An unfinished test gives no report." in game.texts) == ("study", True)


def test_progress_lists_rounds_that_its_charts_leave_out(game):
    game.use("part.train", "drills", "blindfold")
    game.finish_round()
    game.use("close", "close", "progress", "tab.misses", "tab.rounds")
    assert "Blindfold" in game.texts


def test_progress_shows_17_days_of_lines_alone(game):
    learn_for_days(game, 17)
    game.use("part.train", "progress")
    after = dict(zip(game.texts, game.texts[1:], strict=False))
    assert (after["Moves learnt"], after["Day streak"], "Rating" in after) == ("17 of 18", "17", False)


def test_replay_builds_the_attempt_in_order(recall):
    def pieces_on_board():
        board = recall.view.frame.size[1] - 40
        return [
            e.arguments[3]
            for e in recall.view.elements
            if "classic" in e.arguments[2:3] and e.area[0] < board
        ]

    for square, letter in ((chess.A1, "q"), (chess.B2, "N")):
        recall.wait(1000)
        recall.place({square: letter})
    recall.use("main", "replay")
    seen = []
    for _ in range(3):
        seen.append(pieces_on_board())
        recall.wait(1100)
    assert seen == [[], ["q"], ["q", "N"]]


def test_the_daily_result_can_be_copied_later_and_not_played_twice(game, copied):
    game.use("part.train", "daily")
    game.finish_round(misses=2)
    game.use("main", "main", "daily", "copy")
    assert game.screen == "summary"
    assert copied[0].startswith("Chess Memory 2026-05-2")
    assert copied[0].count("⬛") == 2


def test_blindfold_shows_words_and_has_its_own_board(start):
    game = start(language="nb", player="Åse")
    game.use("part.train", "drills", "blindfold")
    game.wait(1500)
    assert game.texts.count("Konge") == 2
    assert all(chess.square_name(square) in " ".join(game.texts) for square in game.original)
    game.finish_round()
    game.use("main")
    game.finish_round()
    game.use("step")
    assert (game.session.round.challenge.pieces, game.profile.settings.pieces) == (5, 6)
    assert game.profile.player.rating.value == 1000
    assert list(game.club.leaderboards.read().all_time) == ["blindfold"]


def test_players_are_added_switched_renamed_and_deleted(game):
    game.use("preset.easy", "main")
    game.finish_round()
    game.use("close", "players", "rename")
    game.type("lill")
    game.use("main", "add")
    game.type("åselill")
    game.use("main")
    assert "Another player has that name." in game.texts
    game.use("skip", "add", game.letter_key("b"), "main")
    assert (game.profile.player.name, game.profile.player.rating.value, game.profile.settings.pieces) == (
        "B",
        1000,
        6,
    )
    for key in ("tab", "down", "space"):
        game.wait()
        game.key(key)
    assert (game.profile.player.name, game.profile.settings.pieces) == ("Åselill", 2)
    assert [entry.name for entry in game.club.leaderboards.read().entries("easy")] == ["Åselill"]
    game.use("delete", "main")
    assert len(game.club.players.everyone()) == 2
    game.use("delete", "confirm")
    assert [player.name for player in game.club.players.everyone()] == ["B"]
    assert (list(game.club.history()), game.club.leaderboards.read().entries("easy")) == ([], ())


def test_a_past_round_opens_as_a_result_and_leads_back_to_the_list(game):
    fill_history(game.profile, 120)
    game.use("part.train", "progress", "tab.rounds", "list.down", "list")
    assert game.screen == "result"
    game.use("main")
    assert (game.screen, "list" in game.view.controls, len(list(game.club.history()))) == (
        "progress",
        True,
        120,
    )


@pytest.mark.parametrize("seed", range(3))
def test_random_input_at_home_raises_nothing(start, seed):
    game = start(size=(800, 480))
    fill_history(game.profile, 30)
    seen = monkey(game, 4000, seed)
    assert {"menu", "study", "recall", "result"} <= seen.keys()
    assert not game.club.notices


@pytest.mark.parametrize("extra", range(1, 8))
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_train_has_a_card_for_each_further_mode(start, monkeypatch, size, extra):
    for number in range(extra):
        monkeypatch.setitem(MODES, f"more{number}", MODES["blindfold"])
        row = ACTIVITIES["blindfold"]._replace(name=f"more{number}", title_key="mode.blindfold", tile="")
        monkeypatch.setitem(ACTIVITIES, row.name, row)
    game = start(size=size, player="Åse")
    game.use("part.train")
    assert min(min(control.area.size) for control in game.view.controls.values()) >= 44
    game.use(f"more{extra - 1}")
    assert game.screen == "study"


def test_the_memory_test_explains_itself_and_can_be_left_from_there(game):
    game.use("part.train", "drills", "test")
    assert (game.screen, game.session.round) == ("introduction", None)
    game.use("close")
    assert game.screen == "drills"
    game.use("test", "main", "skill.casual", "close")
    assert game.screen == "drills"
