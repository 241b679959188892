"""The memory test and the kiosk's experiment. Neither says what it compares, or how a board went."""

from collections.abc import Sequence
from random import Random

from game.logic.chance import shuffled
from game.logic.experiment.boards import (
    PAIRS,
    SECONDS,
    Board,
    group_boards,
    group_run,
    in_own_order,
    paired,
)
from game.logic.experiment.findings import attempts_in, is_whole, own_finding, recalled_in
from game.logic.message import Message, message
from game.logic.modes.base import Introduction, ModeData, Series, title_of
from game.logic.players.player import Player
from game.logic.position.generate import generate_position
from game.logic.round.challenge import PRACTICE, Challenge, Retry, Rules, Skill
from game.logic.round.record import RoundRecord
from game.logic.round.summary import Summary, TakenTest

_PRACTICE_PIECES = 12
_PRACTICE_RULES = Rules(retry=Retry.AFTER_THE_RUN, moves_streak=False, reviewed=False, analysed=False)


def _introduction(lead: str, last_point: str, asks_skill: bool = False) -> Introduction:
    points = (
        ("eye", message("test.intro.look", n=SECONDS)),
        ("check", Message("test.intro.place")),
        ("chart", Message(last_point)),
    )
    return Introduction(Message(lead), PAIRS[0], points, asks_skill)


def practice_board(rng: Random) -> Challenge:
    return Challenge(generate_position(_PRACTICE_PIECES, rng), SECONDS, PRACTICE, _PRACTICE_RULES)


def trial_of(board: Board, run: str, trial: int, skill: Skill) -> Challenge:
    """One board of a memory test."""
    rules = Rules(retry=Retry.AFTER_THE_RUN, reviewed=False, run=run, trial=trial, skill=skill)
    return Challenge(board.fen, SECONDS, MemoryTest.name, rules._replace(condition=board.condition))


class MemoryTest(Series):
    """A practice board, and then eight that count."""

    name = "test"
    stop_warning = "stop.test"
    withholds_results = True

    def __init__(self, data: ModeData, task: str = "", earlier: Sequence[RoundRecord] = ()) -> None:
        """With a `task` it is a group's test, which goes on after the `earlier` boards."""
        super().__init__(data)
        if task:
            self.stop_warning, self._run = "stop.text", group_run(task, data.player.id)
            boards = in_own_order(group_boards(task, data.all_from_play), self._run)
        else:
            played = [data.from_play(pieces).fen for pieces in PAIRS]
            self._run, boards = data.new_id(), shuffled(paired(played, data.rng), data.rng)
        seen = {record.challenge.fen for record in earlier}
        self._earlier, self._left = earlier, [board for board in boards if board.fen not in seen]
        self._practice = [] if earlier else [practice_board(data.rng)]
        self.skill = earlier[0].challenge.rules.skill if earlier else Skill.UNKNOWN
        self.length = len(self._practice) + len(self._left)

    def introduction(self) -> Introduction | None:
        return None if self._earlier else _introduction("test.intro", "test.intro.end", asks_skill=True)

    @property
    def progress(self) -> tuple[int, int]:
        return 2 * len(PAIRS) - min(len(self._left), self.length - len(self.records)), 2 * len(PAIRS)

    def next_challenge(self, player: Player) -> Challenge:
        if (index := len(self.records) - len(self._practice)) < 0:
            return self._practice[0]
        return trial_of(self._left[index], self._run, self.progress[0] + 1, self.skill)

    def caption(self, challenge: Challenge) -> Message:
        return super().caption(challenge) if challenge.rules.trial else title_of(challenge)

    def summary(self, player: Player) -> Summary | None:
        records = [*self._earlier, *self.records]
        if not is_whole(records) or records[-1].abandoned:
            return None
        return Summary(TakenTest(), recalled=own_finding(records, self.data.all_from_play).recalled)


class Experiment(Series):
    """The memory test in brief, for a passer-by: one board from play and one scattered."""

    name = "experiment"
    stop_warning = "stop.test"
    length = 2
    withholds_results = True

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._run = data.new_id()
        # In either order, so that practice favours neither kind in the visitors' average.
        self._boards = shuffled(paired([data.from_play(PAIRS[0]).fen], data.rng), data.rng)

    def introduction(self) -> Introduction:
        return _introduction("experiment.intro", "experiment.compare")

    def next_challenge(self, player: Player) -> Challenge:
        board, trial = self._boards[len(self.records)], len(self.records) + 1
        rules = Rules(
            retry=Retry.NEVER, reviewed=False, run=self._run, trial=trial, condition=board.condition
        )
        return Challenge(board.fen, SECONDS, self.name, rules)

    def summary(self, player: Player) -> Summary | None:
        if len(attempts := attempts_in(self.records)) < self.length:
            return None
        recalled = recalled_in(attempts, self.data.all_from_play)
        return Summary(recalled, recalled=recalled)
