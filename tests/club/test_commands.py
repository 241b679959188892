"""Rounds, matches and parties without a window: commands in, views out."""

import json
import subprocess
import sys
from enum import Enum
from functools import partial
from pathlib import Path
from random import Random
from threading import Event

import chess
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.club.duel import Match
from game.club.party import Party, PartySetUp
from game.club.players.profile import Guest
from game.logic.commands import Clear, Done, Leave, Move, Next, Peek, Put, Skip, StillHere, Submit, Undo
from game.logic.duel.boards import deal
from game.logic.duel.lineup import Entrant
from game.logic.party import PartyStage
from game.logic.position.fen import board_field, placement_of
from game.logic.position.generate import fallback_position, generate_position
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.round import COUNTDOWN_MS, PEEK_MS, Round
from game.logic.round.round_view import Phase
from tests.support.crowd import SEATS, WINNER
from tests.support.rounds import seen, send

RECALL_AT = COUNTDOWN_MS + 1000
KINGS = Challenge("4k3/8/8/8/8/8/8/4K3 w - - 0 1", 5, "classic")
COMMANDS = (
    *(Put(0, "K"), Put(9, "q"), Put(0, ""), Move(0, 9), Clear(), Undo(), Peek()),
    *(Done(), Done(), Submit(), Submit(), Next(), Next(), Skip(), StillHere()),
)


def match_of(club, *sizes, player=None):
    entrants = {seat: Entrant("N", size, None if seat else player) for seat, size in enumerate(sizes)}
    match = Match(club, entrants, partial(Guest, club))
    match.begin(0)
    return match


def to_recall(activity):
    activity.advance(COUNTDOWN_MS)
    for seat in activity.seats:
        send(activity, RECALL_AT, Done(), seat=seat)


def rebuilt(fen):
    return [*(Put(*piece) for piece in placement_of(fen).items()), Submit()]


def is_plain(value):
    if isinstance(value, tuple):
        return all(map(is_plain, value))
    return value is None or isinstance(value, int | float | str | Enum)


def test_thirty_seats_play_a_match_from_their_own_threads_without_pygame(tmp_path):
    command = [sys.executable, "-m", "tests.support.crowd", tmp_path]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], timeout=120)
    assert json.loads(printed) == {
        "boards": [[WINNER]] * 5,
        "rounds": {f"Pupil {seat}: {int(seat != WINNER)}": 5 for seat in range(SEATS)},
        "positions": 5 * SEATS,
        "pygame": [],
    }


@pytest.mark.parametrize("size", [2, 6, 32])
def test_two_hundred_seats_are_dealt_real_boards(size):
    fens = [board.fen for board in deal(dict.fromkeys(range(200), size), Random(size)).values()]
    assert fallback_position(size) not in fens
    assert all(chess.Board(fen).is_valid() for fen in fens)


@given(st.integers(2, 32), st.integers(0, 1000))
def test_the_countdown_and_the_first_recall_look_alike_for_any_position_of_a_size(size, seed):
    def views(number):
        current = Round(
            Challenge(generate_position(size, Random(number)), 5, "classic", source=str(number)), 0
        )
        counting = current.view()
        current.advance(COUNTDOWN_MS)
        assert current.view().shown == current.challenge
        current.obey(Done(), RECALL_AT)
        return counting, current.view()

    assert views(seed) == views(seed + 1)


def test_the_first_recall_view_of_a_session_and_of_a_match_is_the_same_for_another_position(club, session):
    def first_views():
        session.start("classic")
        session.begin(0)
        to_recall(session)
        to_recall(match := match_of(club, 6, 9))
        views, fens = (
            (session.view(), match.view(0)),
            {session.round.challenge.fen, match.heat.rounds[0].challenge.fen},
        )
        send(session, RECALL_AT, Submit())
        return views, fens

    (first, fens), (second, others) = first_views(), first_views()
    assert first == second and not fens & others


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_sent_a_seat_sees_only_its_own_position_and_only_in_study_and_result(club, seed):
    rng, match, now, revealed = Random(seed), match_of(club, 5, 6, 7), 0, set()
    while not match.table().over:
        command = Leave() if rng.random() < 0.002 else rng.choice(COMMANDS)
        send(match, now := now + rng.randrange(700), command, seat=rng.randrange(-1, 4))
        fens = {seat: board_field(each.challenge.fen) for seat, each in match.heat.rounds.items()}
        for seat, fen in fens.items():
            view = match.view(seat)
            may_see = view.table.phase is Phase.STUDY or view.table.turned_at is not None
            assert [each for each in fens.values() if each in repr(view)] == [fen] * may_see
            assert is_plain(view)
            revealed.add(view.record is not None)
    assert revealed == {False, True}


def test_a_seat_sees_nothing_of_anothers_board(club):
    to_recall(match := match_of(club, 6, 6))
    before = match.view(0)
    send(match, RECALL_AT, Put(0, "K"), Move(0, 1), seat=1)
    assert match.view(0) == before and match.view(1).round.attempt == ((1, "K"),)


@pytest.mark.parametrize(
    "command",
    [
        Put(64, "K"),
        Put(-1, "K"),
        Put(0, "X"),
        Put(0, "KQ"),
        Put(1.0, "K"),
        Put(0, None),
        Move(8, 99),
        (0, "K"),
        (),
        None,
    ],
    ids=repr,
)
def test_a_malformed_command_is_ignored(session, command):
    session.begin(0)
    to_recall(session)
    send(session, RECALL_AT, Put(8, "P"))
    before = session.view()
    send(session, RECALL_AT, command)
    assert session.view() == before


def test_a_command_out_of_turn_or_from_no_seat_is_ignored(club, session):
    send(session, 0, Submit(), Done(), Undo(), Next())
    assert session.round is None
    session.begin(0)
    fen = session.round.challenge.fen
    for now, phase in ((1, Phase.COUNTDOWN), (COUNTDOWN_MS, Phase.STUDY), (COUNTDOWN_MS + 1, Phase.STUDY)):
        send(session, now, Put(0, "K"), Submit(), Peek(), Next())
        assert (seen(session).phase, seen(session).attempt) == (phase, ())
    send(session, RECALL_AT, Done(), Done(), Peek(), Next())
    for seat in (1, -1, "0", None, []):
        send(session, RECALL_AT, Put(0, "K"), Leave(), seat=seat)
    assert (session.round.challenge.fen, seen(session).attempt, seen(session).shown) == (fen, (), None)
    send(session, RECALL_AT + 1, *rebuilt(fen), Submit(), Clear())
    assert [played.record.score.accuracy for played in club.history()] == [100]


@pytest.mark.parametrize(("after_ms", "command"), [(PEEK_MS, StillHere()), (1, Put(0, "K"))])
def test_the_one_peek_ends_by_time_or_by_a_change(after_ms, command):
    current = Round(KINGS._replace(rules=Rules(may_peek=True), palette="Kk"), 0)
    current.advance(COUNTDOWN_MS)
    for step in (Done(), Peek(), Put(0, "Q")):
        current.obey(step, RECALL_AT)
    assert (current.view().shown, current.attempt) == (current.challenge, {})
    for step in (command, Peek()):
        current.obey(step, RECALL_AT + after_ms)
        current.advance(RECALL_AT + after_ms)
        assert current.view().shown is None


@pytest.mark.parametrize(("mode", "goes_on"), [("classic", False), ("climb", True)])
def test_next_goes_on_with_a_run_but_never_begins_a_game_which_may_have_a_price(session, mode, goes_on):
    session.start(mode)
    send(session, 0, Next())
    assert session.round is None
    session.begin(0)
    to_recall(session)
    send(session, RECALL_AT, Submit(), Next())
    assert bool(session.round) == goes_on
    send(session, RECALL_AT, Leave(), Next())
    assert session.round is None


def test_no_result_is_in_a_view_before_it_is_stored(club, session):
    session.begin(0)
    match, disk = match_of(club, 4, 4, player=session.profile.player), Event()
    club.worker.go_background()
    club.worker.run(disk.wait)
    try:
        for activity in (session, match):
            to_recall(activity)
            for seat in activity.seats:
                send(activity, RECALL_AT + 1, Submit(), Next(), seat=seat)
        assert (session.view().result, session.round, match.view(0).record) == (None, None, None)
    finally:
        disk.set()
    club.worker.wait()
    match.advance(RECALL_AT + 2)
    assert [played.record for played in club.history()] == [
        session.view().result.played.record,
        match.view(0).record,
    ]


def test_a_board_that_is_handed_in_stands_though_its_seat_leaves_in_the_same_breath(club, session):
    to_recall(match := match_of(club, 4, 4, 4, player=session.profile.player))
    send(match, RECALL_AT + 1, *rebuilt(match.heat.rounds[0].challenge.fen), Leave(), Leave())
    assert [(played.record.score.accuracy, played.record.abandoned) for played in club.history()] == [
        (100, False)
    ]


def test_the_countdown_is_long_enough_for_the_largest_board(club):
    to_recall(match := match_of(club, 4, 2, 20))
    send(match, RECALL_AT, *rebuilt(match.heat.rounds[0].challenge.fen))
    assert match.view(1).countdown == (RECALL_AT, RECALL_AT + 8000 + 20 * 2000)


def test_a_party_is_played_by_commands(club, session):
    party = Party(session.profile, PartySetUp([session.profile.player, 1, 2], laps=2, pieces=4, seconds=5))
    send(party, 0, Next(), Leave())
    assert (party.view().seat, party.view().turn) == (0, None)
    for misses in (1, 0):
        send(party, 0, Next(), Next(), Skip())
        party.advance(COUNTDOWN_MS)
        send(party, RECALL_AT, Done(), *rebuilt(party.view().turn.round.shown.fen)[misses:])
        assert party.view().turn.result.played.record.score.correct == 4 - misses
        send(party, RECALL_AT, Next())
    send(party, RECALL_AT, Skip(), Skip())
    assert party.view().stage is PartyStage.STANDINGS
    send(party, RECALL_AT, Next(), Leave(), Next())
    assert party.view().stage is PartyStage.PODIUM
    assert [(place.seat, place.points) for place in party.view().standings] == [(1, 100), (0, 75)]
    assert [played.record.score.accuracy for played in club.history()] == [75]


def test_a_partys_board_does_not_become_a_pupils_own(club, session):
    pupil = club.players.enrol("Pupil")
    party = Party(session.profile, PartySetUp([pupil, 1], laps=1, pieces=17, seconds=23))
    send(party, 0, Next())
    party.advance(COUNTDOWN_MS)
    send(party, RECALL_AT, Done(), Submit(), Next())
    assert [(played.player, played.record.challenge.pieces) for played in club.history()] == [(pupil.id, 17)]
    assert club.players.load(pupil.id).settings == pupil.settings


@pytest.mark.parametrize(("host", "own"), [("off", "everything"), ("everything", "lessons")])
def test_a_party_speaks_to_whoever_needs_it_and_to_all_if_the_host_does(club, session, host, own):
    pupil = club.players.named("Pupil")
    pupil = pupil._replace(settings=pupil.settings._replace(speech=own))
    session.profile.change_settings(speech=host)
    party = Party(session.profile, PartySetUp([pupil, 1], laps=1, pieces=4, seconds=5))
    assert party.session.profile.settings.speech == "everything"
    send(party, 0, Skip())
    assert party.session.profile.settings.speech == host


def test_a_new_player_keeps_the_voice_that_led_them_there(club, session):
    session.profile.change_settings(speech="everything", speech_speed=160)
    settings = club.players.newcomer("New", session.profile.own_settings).settings
    assert (settings.speech, settings.speech_speed) == ("everything", 160)


def test_a_pupil_keeps_reduced_motion_in_a_party(club, session):
    pupil = club.players.named("Pupil")
    pupil = pupil._replace(settings=pupil.settings._replace(reduced_motion=True))
    party = Party(session.profile, PartySetUp([pupil, 1], laps=1, pieces=4, seconds=5))
    assert party.session.profile.settings.reduced_motion
    send(party, 0, Skip())
    assert not party.session.profile.settings.reduced_motion
