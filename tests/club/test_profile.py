"""What is stored of a player, and of a kiosk's visitor."""

from game.club import PlaySession, Profile
from game.club.kiosk.visitors import Visitor, tidy_up
from game.logic.leaderboard.boards import LEADERBOARD_SIZE, Entry, Standing
from game.logic.players.names import clean_name
from game.logic.players.player import Settings
from game.logic.round.history import VISITOR
from game.storage.leaderboard import outbox
from tests.support.rounds import play, seat


def visit(club):
    session = PlaySession(Visitor(club, Settings(), clean_name))
    session.start("classic")
    return session


def names(club):
    return [entry.name for entry in club.leaderboards.read().entries("medium")]


def test_a_setting_from_the_command_line_is_not_stored_and_holds_until_it_is_changed(club, session):
    profile = Profile(club, session.profile.player, {"pieces": 9, "seconds": 3})
    profile.change_settings(seconds=20)
    profile.save_settings()
    assert profile.settings == Settings(pieces=9, seconds=20)
    assert club.players.latest().settings == Settings(seconds=20)


def test_a_new_name_goes_on_the_players_own_entries_only(club, session):
    play(session)
    play(seat(club, "Bo"), misses=1)
    session.profile.set_name("Åselill")
    assert names(club) == ["Åselill", "Bo"]


def test_a_visitor_leaves_an_entry_and_a_round_that_is_not_tied_to_it(club):
    session = visit(club)
    play(session)
    session.profile.set_name("Bo")
    assert (names(club), club.players.everyone()) == (["Bo"], [])
    assert [played.player for played in club.history()] == [VISITOR]


def test_only_a_visitor_gets_a_place_for_being_among_the_days_best(club, session):
    def fill(connection):
        for number in range(LEADERBOARD_SIZE):
            outbox.add(connection, Entry(str(number), "medium", f"Bo {number}", 6, 6, 0, 1, 1, 1, "bo"))

    club.database.write(fill)
    assert play(session).standing is None
    assert play(visit(club)).standing == Standing(1, personal_best=False, today_only=True)


def test_tidying_up_drops_a_visitors_unnamed_entry_and_keeps_a_players(club):
    own = seat(club)
    play(own)
    play(visit(club))
    tidy_up(club)
    assert [entry.player for entry in outbox.unsigned(club.database)] == [own.profile.player.id]
