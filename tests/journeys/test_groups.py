"""Two classes on one machine, by the screens."""

import pytest

from game.ui import entrances
from tests.support.tour.coach import drop_text, enter_pin
from tests.support.tour.groups import PUPILS, two_classes


@pytest.fixture
def school(start):
    game = start(player="Coach")
    two_classes(game.club)
    return game


def open_groups(game, chosen):
    game.app.stage.scene.go(entrances.GROUPS)
    game.frame()
    game.pick(chosen)


def members(game, group):
    return [player.name for player in game.club.groups.members(game.club.groups.find(group).id)]


def again(game, start):
    game.close()
    return start(greets=True)


def test_a_pupil_finds_herself_in_two_taps_and_her_group_waits_next_time(school, start):
    game = again(school, start)
    assert {"Coach", "4A", "4B"} <= set(game.texts)
    assert not set(PUPILS) & set(game.texts)
    game.use("face.2")
    assert "Emma" in game.texts
    game.use("player.0")
    assert (game.screen, game.profile.player.name) == ("journey", "Emma (4B)")
    game = again(game, start)
    assert game.app.stage.focus == "face.2"
    game.wait()
    for button in ("a", "right", "a"):
        game.pad(button)
        game.wait()
    assert game.profile.player.name == "Pupil 1"


def test_the_next_pupil_takes_over_from_the_list_of_players_by_keys(school):
    school.use("players")
    assert not set(PUPILS) & set(school.texts)
    school.wait()
    for key in ("down", "down", "return"):
        school.key(key)
    assert school.screen == "group_faces"
    school.use("player.1")
    assert school.profile.player.name == "Bo"


def test_a_duel_offers_the_family_or_the_classmates_and_a_party_any_group(school):
    assert [player.name for player in school.policy.company(school.profile.player.id)] == ["Coach"]
    assert [player.name for player in school.policy.company(school.club.players.find("Bo").id)] == PUPILS
    school.use("part.together", "party")
    assert "Ada" not in school.texts
    school.use("group.next", "all")
    assert "25 players" in school.texts


def test_a_group_is_made_and_filled_in_every_way(school):
    open_groups(school, "4A")
    school.use("main")
    school.type("4a")
    school.use("main")
    assert "Another group has that name." in school.texts
    school.type("x")
    school.use("main", "main")
    school.type("Bo")
    school.use("main", "others", "all", "group.next", "player.0", "main")
    for _ in range(2):
        drop_text(school, "Bo\nEmma\nZoe")
        school.use("main" if school.view.main else "close")
    assert members(school, "4ax") == ["Ada", "Bo (4ax)", "Coach", "Emma (4ax)", "Zoe"]
    assert [player.name for player in school.club.groups.family()] == ["Coach"]


def test_a_class_of_an_earlier_release_leaves_the_first_screen_at_once(game):
    for name in PUPILS:
        game.club.players.enrol(name)
    game.club.groups.create("4A")
    open_groups(game, "4A")
    game.use("pupils", "others", "all", "keep", "main")
    assert (set(PUPILS) <= set(members(game, "4A")), game.club.players.faces()) == (True, [])


def test_pupils_are_renamed_and_removed(school):
    open_groups(school, "4A")
    school.use("pupils", "player.1", "rename")
    school.type("b")
    school.use("main", "player.0", "player.2", "remove")
    school.wait()
    school.key("return")
    assert members(school, "4A")[:3] == ["Ada", "Bob", "Cleo"]
    school.use("remove", "with_pupils", "confirm")
    assert (members(school, "4A")[:2], school.club.players.find("Ada")) == (["Bob", "Dev"], None)
    assert "4A · 22 pupils" in school.texts


def test_an_archived_class_is_out_of_sight_even_if_one_of_it_played_last(school, start):
    school.club.players.select(school.club.players.find("Ada"))
    for name in ("4A", "4B"):
        open_groups(school, name)
        school.use("archive")
    game = again(school, start)
    assert (game.screen, {"4A", "Ada"} & set(game.texts)) == ("faces", set())
    open_groups(game, "4A")
    game.use("archive")
    assert "4A" in again(game, start).texts


def test_a_term_ends_in_one_step_and_leaves_no_pupil_at_the_screen(school):
    school.use("players")
    school.pick("4A")
    school.use("player.0")
    open_groups(school, "4A")
    school.use("pupils", "groups", "delete", "with_pupils")
    assert "24" in school.texts
    school.use("confirm")
    assert (school.screen, school.profile.player.name) == ("groups", "Coach")
    assert len(school.club.players.everyone()) == 25


def test_leaving_the_pupils_of_a_deleted_group_is_no_dead_end(school):
    school.app.stage.scene.go(entrances.PUPILS(school.club.groups.find("4A")))
    school.frame()
    school.use("groups", "delete", "confirm", "close")
    school.wait()
    assert school.screen == "menu"


def test_the_groups_are_behind_the_pin_which_is_asked_once(school):
    school.club.pin.set("2468")
    school.use("part.together", "coach", "main")
    assert school.screen == "pin"
    enter_pin(school, "2468")
    school.use("pupils", "groups")
    assert school.screen == "groups"


def test_a_newcomer_may_be_called_as_a_pupil_is(school):
    school.use("players", "add")
    school.type("Emma")
    school.use("main", "confirm")
    assert (school.screen, school.profile.player.name) == ("players", "Emma (2)")
