"""The day's goals, through a month of each kind of player."""

from functools import partial
from random import Random

import pytest

from game.club.calendar import moment_at
from game.club.lines.sitting import ChosenLine, Learner, LineSitting
from game.club.train.goals import DaysGoals
from game.club.train.today import Today
from game.logic.journey.progress import current_level
from game.logic.modes.journey import Journey
from game.logic.modes.table import MODES
from game.logic.round.settlement import settle_rush
from game.logic.round.summary import RunScore
from game.logic.train.goals import BOARDS, PERFECT, PIECES
from game.storage.decks import deck_lines
from tests.support.due import miss_a_deck
from tests.support.lines import DAY_MS, import_lines
from tests.support.rounds import play
from tools.simulation import fill_history

GENERAL = {BOARDS, PERFECT, PIECES}
MOST_TRIES = 25


class Somebody:
    """They slip on a share of their boards."""

    def __init__(self, session, usual, slips):
        self.session, self.profile, self.usual, self.slips = session, session.profile, usual, slips
        self.rng = Random(1)

    def take_on(self, name):
        """One board, run or sitting of what a tap on this goal starts."""
        session, profile = self.session, self.profile
        if name in GENERAL:
            name = "journey" if DaysGoals(profile).on_journey else "classic"
        if name == "rush":
            score = RunScore("rush", 5, self.rng.randint(8, 16), 1, 0, 60_000)
            profile.apply(settle_rush(score, profile.player, moment_at(profile.club.clock())))
        elif name == "lines":
            learner, deck = Learner(profile), profile.club.positions.find("Openings")
            sitting = LineSitting(learner, [deck])
            self.drill(ChosenLine(learner, deck, *deck_lines.some(deck, 0)) if sitting.finished else sitting)
        elif name in ("review", "workout"):
            plan = getattr(Today(profile), name)()
            self.drill(plan.lines)
            if plan.mode:
                self.run(plan.mode)
        elif name == "journey":
            level = current_level(profile.club.training.achievements(profile.player.id))
            self.run(partial(Journey, level=level))
        else:
            session.start_with(MODES[name])
            self.board()

    def run(self, mode):
        self.session.start_with(mode)
        while not self.session.mode.finished:
            self.board()

    def board(self):
        play(self.session, int(self.rng.random() < self.slips), solve_ms=110_000)

    def drill(self, sitting):
        while sitting and (drill := sitting.next_drill()):
            for answer in drill.part.asked.values():
                sitting.learner.record(answer, self.rng.random() > self.slips)


def set_for(profile):
    return [goal[:2] for goal in DaysGoals(profile).show()]


@pytest.mark.parametrize(
    ("usual", "slips", "may_be_set"),
    [
        ("journey", 0.4, {"journey"}),
        ("classic", 1, {"daily", "review"}),
        ("tactics", 0.3, {"tactics", "daily", "review"}),
        ("workout", 0.3, {"workout", "daily", "review"}),
        ("rush", 0.3, {"rush", "daily", "review"}),
        ("lines", 0.2, {"lines", "daily", "review"}),
    ],
)
def test_a_month_of_goals_fit_stay_fixed_and_are_met(club, session, usual, slips, may_be_set):
    import_lines(club.folder, '[Event "Italian"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 *', "Openings")
    player, profile, seen = Somebody(session, usual, slips), session.profile, set()
    player.take_on(usual)
    for day in range(30):
        club.time[0] += DAY_MS * (1 + (day % 9 == 8))
        morning, due = set_for(profile), Today(profile).due
        names = [name for name, _ in morning]
        assert len(set(names)) == 3
        assert ("review" in names) == (due.boards + due.moves > 0)
        assert DaysGoals(profile).waiting
        player.take_on(usual)
        for at, name in enumerate(names):
            for _ in range(MOST_TRIES):
                if DaysGoals(profile).show()[at].is_met:
                    break
                player.take_on(name)
        assert (set_for(profile), DaysGoals(profile).waiting) == (morning, False)
        seen |= set(names)
    assert seen - GENERAL <= may_be_set
    assert usual in seen or usual == "classic"
    assert (PERFECT in seen) <= (slips < 1)


def test_a_review_goal_stays_and_is_met_when_other_play_uses_up_what_was_due(club, session):
    miss_a_deck(session, "Endgames", 2)
    club.time[0] += DAY_MS
    assert DaysGoals(session.profile).show()[-1] == ("review", 2, 0)
    club.database.write(lambda connection: connection.execute("DELETE FROM cards"))
    assert DaysGoals(session.profile).show()[-1] == ("review", 2, 2)


def test_a_child_who_once_missed_a_board_of_the_menu_gets_no_review_goal(club, session):
    play(session, misses=1)
    for _ in range(2):
        Somebody(session, "journey", 0).take_on("journey")
    club.time[0] += DAY_MS
    assert Today(session.profile).due.boards == 1
    assert {name for name, _ in set_for(session.profile)} == {"journey", PERFECT, PIECES}


def test_nothing_waits_for_a_newcomer(session):
    assert not DaysGoals(session.profile).waiting


def test_a_part_reads_no_more_rows_from_a_long_history(club, session, monkeypatch):
    def rows_read():
        def open_part():
            club.training.streak(session.profile.player.id)
            club.training.achievements(session.profile.player.id)
            assert DaysGoals(session.profile).waiting

        open_part()
        rows, read = [], club.database.read
        with monkeypatch.context() as patch:
            patch.setattr(club.database, "read", lambda *query: rows.extend(found := read(*query)) or found)
            open_part()
        return len(rows)

    fill_history(session.profile, 70, a_day=1, different=5)
    few = rows_read()
    club.time[0] += 700 * DAY_MS
    fill_history(session.profile, 700, a_day=1, different=5)
    assert rows_read() == few > 0
