"""The game knows who comes back: the faces, the part that was left, the flame and the goals."""

import pytest

from game.club.calendar import moment_at
from game.club.coach.class_list import add_players
from game.club.lines.sitting import Learner, LineSitting
from game.logic.players.achievements import level_key
from game.logic.round.settlement import settle_rush
from game.logic.round.summary import RunScore
from tests.support.lines import DAY_MS, import_lines
from tests.support.rounds import achieve, play, seat


@pytest.fixture
def family(start):
    """Dad has a rating, and Mia, who played last, is at level 3. Neither has a part stored, as in 1.1."""
    game = start(player="Dad")
    play(game.session, mode="classic")
    mia = seat(game.club, "Mia", "journey")
    play(mia)
    achieve(mia.profile, level_key(2), 1)
    game.close()
    return start(greets=True, epoch_ms=game.epoch_ms + DAY_MS)


def level_played(game):
    """Follows the yellow button into a round."""
    for _ in range(3):
        if not game.session.round:
            game.use("main")
    return game.session.mode.level.number


def test_the_faces_show_what_each_cares_about_and_lead_to_their_parts(family):
    assert (family.screen, family.app.stage.focus) == ("faces", "face.1")
    assert {"Dad", "1300", "Mia", "Level 3"} <= set(family.texts)
    family.use("face.0")
    assert (family.screen, family.profile.player.name) == ("menu", "Dad")
    family.use("players")
    family.pick("Mia")
    family.use("main")
    assert family.screen == "journey"


@pytest.mark.parametrize(("device", "button"), [("key", "return"), ("pad", "a"), ("tap", "face.1")])
def test_one_press_takes_the_last_player_to_her_map(family, device, button):
    family.wait()
    getattr(family, device)(button)
    assert (family.screen, level_played(family)) == ("journey", 3)


def test_a_new_face_gets_its_own_picture_and_the_guide(family):
    family.use("add", "close")
    assert family.screen == "faces"
    family.use("add")
    family.type("Bo")
    family.use("main")
    assert (family.screen, family.profile.player.name, family.profile.settings.avatar) == ("guide", "Bo", "P")


def test_the_players_of_a_list_get_a_picture_each(game):
    add_players(game.club, ["Ada", "Bo", "Cy"])
    worn = [player.settings.avatar for player in game.club.players.faces()]
    assert len(set(worn)) == len(worn) >= 3


def test_a_class_is_on_pages_that_begin_with_the_last_player(start):
    game = start()
    for number in range(20):
        game.club.players.select(game.club.players.named(f"Pupil {number}"))
    game.close()
    game = start(greets=True)
    assert game.app.stage.focus == "face.19"
    game.use("next", "face.0")
    assert game.profile.player.name == "Pupil 0"


@pytest.mark.parametrize(
    ("keys", "screen"),
    [
        (["part.journey"], "journey"),
        (["part.arcade"], "arcade"),
        (["part.together"], "together"),
        (["part.journey", "part.train"], "train"),
        (["part.scores"], "leaderboard"),
        (["part.journey", "part.play"], "menu"),
    ],
)
def test_a_player_returns_to_the_part_that_they_left_even_by_escape(game, start, keys, screen):
    game.use(*keys)
    game.key("escape")
    game.close()
    assert start(greets=True).screen == screen


@pytest.mark.parametrize("part", ["play", "arcade", "together", "train", "scores"])
def test_a_child_who_strays_and_quits_by_pictures_comes_back_to_her_next_level(family, start, part):
    family.use("face.1", f"part.{part}", "quit")
    assert family.app.stage.scene.dialog.pictures == ("play", "power")
    family.use("confirm")
    family.close()
    game = start(greets=True, epoch_ms=family.epoch_ms + DAY_MS)
    game.use("face.1")
    assert (game.screen, level_played(game)) == ("journey", 3)


def test_a_child_without_a_name_returns_to_the_journey_and_takes_no_face_until_she_plays(start):
    game = start()
    game.use("part.journey", "part.scores")
    game.close()
    game = start(greets=True)
    assert (game.screen, game.club.players.faces(), level_played(game)) == ("journey", [], 1)


@pytest.mark.parametrize("key", ["main", "goal.journey", "goal.pieces", "goal.perfect"])
def test_train_leads_a_child_to_her_next_level(family, key):
    family.use("face.1", "part.train")
    assert {"daily", "workout"} <= family.view.controls.keys()
    family.use(key)
    assert (level_played(family), family.profile.settings.part) == (3, "journey")


@pytest.mark.parametrize(
    ("mode", "screen"),
    [
        ("rush", "rush"),
        ("climb", "study"),
        ("tactics", "tactics_set_up"),
        ("classic", "study"),
        ("lines", "decks"),
    ],
)
def test_a_tap_starts_the_goal_of_what_was_played_yesterday(game, mode, screen):
    if mode == "rush":
        tally = RunScore(mode, 5, 10, 1, 0, 60_000)
        game.profile.apply(settle_rush(tally, game.profile.player, moment_at(game.club.clock())))
    elif mode == "lines":
        import_lines(game.club.folder, "1. e4 e5 2. Nf3 *", "Openings")
        sitting = LineSitting(Learner(game.profile), [game.club.positions.find("Openings")])
        sitting.learner.record(next(iter(sitting.next_drill().part.asked.values())), True)
    else:
        play(game.session, mode=mode)
    game.epoch_ms += DAY_MS
    game.use("part.train")
    assert ("0 of 7" in game.texts) == (mode == "rush")
    game.use({"classic": "goal.boards"}.get(mode, f"goal.{mode}"))
    assert game.screen == screen


def test_the_flame_counts_days_and_only_the_journey_counts_stars(game):
    for gap in (0, 1, 2):
        game.epoch_ms += gap * DAY_MS
        play(game.session, misses=5, mode="classic")
    achieve(game.profile, "level 1", 2)
    game.use("part.scores", "part.play")
    assert [chip[::2] for chip in game.app.stage.scene.chips(True)] == [("flame", "3 days")]
    game.use("part.journey")
    assert [(icon, text) for icon, _, text in game.app.stage.scene.chips(True)] == [
        ("star", "2"),
        ("flame", "3"),
    ]


def test_the_rail_has_a_dot_until_the_goals_are_met(family):
    def rail():
        family.use("part.scores", "part.together")
        family.wait(1000)
        return bytes(family.pixels().subsurface(family.view.controls["part.train"].area).copy().get_buffer())

    family.use("face.1")
    waiting = rail()
    play(family.session, mode="journey")
    assert rail() == waiting
    for _ in range(9):
        play(family.session, mode="journey")
    assert rail() != waiting
