"""The memory test in brief, for a passer-by: one board from play and one scattered."""

from game.logic.chance import shuffled
from game.logic.modes.base import Introduction, ModeData, Series
from game.logic.modes.memory_test import PAIRS, SECONDS, introduction_with, pieces_recalled, scatter
from game.logic.players.player import Player
from game.logic.round.challenge import Challenge, Retry, Rules
from game.logic.round.history import Recalled
from game.logic.round.summary import Summary


class Experiment(Series):
    name = "experiment"
    stop_warning = "stop.test"
    length = 2
    starred = False

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._from_play = data.from_play(PAIRS[0]).fen
        # In either order, so that practice favours neither kind in the visitors' average.
        self._boards = shuffled([self._from_play, scatter(self._from_play, data.rng)], data.rng)

    def introduction(self) -> Introduction:
        return introduction_with("experiment.intro", "experiment", "experiment.compare")

    def next_challenge(self, player: Player) -> Challenge:
        rules = Rules(retry=Retry.NEVER, reviewed=False)
        return Challenge(self._boards[len(self.records)], SECONDS, self.name, rules)

    def summary(self, player: Player) -> Summary | None:
        if not self.finished or any(record.abandoned for record in self.records):
            return None
        counts = {each.challenge.fen == self._from_play: pieces_recalled(each.score) for each in self.records}
        recalled = Recalled(counts[True], counts[False])
        return Summary(recalled, recalled=recalled)
