"""A level of the Journey."""

from itertools import islice

from game.logic.journey import progress
from game.logic.journey.boards import boards
from game.logic.journey.levels import BOARDS_IN_A_LEVEL, LEVELS, Level
from game.logic.message import Message, message
from game.logic.modes.base import ModeData, Series
from game.logic.players.player import Player
from game.logic.position.fen import placement_of
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.scoring import MOST_STARS, stars_for
from game.logic.round.summary import LevelEnd, Summary, mean_accuracy


class Journey(Series):
    """Three boards of one level."""

    name = "journey"
    stop_warning = "stop.journey"
    length = BOARDS_IN_A_LEVEL

    def __init__(self, data: ModeData, level: Level = LEVELS[0], longer_look: bool = False) -> None:
        """The player takes the `longer_look` only if it is on offer."""
        super().__init__(data)
        self.level = level
        self.before = dict(data.achievements())
        """The player's achievements as the level began."""
        longer = longer_look and progress.offers_longer_look(self.before, self.level)
        self.seconds = progress.longer_seconds(self.level) if longer else self.level.seconds
        self._boards = list(islice(boards(self.level, data.rng, data.all_from_play), self.length))

    @property
    def stars(self) -> int:
        """0 until the level is finished. A peek at any board costs the third."""
        if not self.finished:
            return 0
        peeked = any(record.peeked for record in self.records)
        return min(stars_for(mean_accuracy(self.records)), MOST_STARS - peeked)

    def next_challenge(self, player: Player) -> Challenge:
        fen, game = self._boards[len(self.records)]
        rules = Rules(reviewed=False, analysed=False, may_peek=True, engine_game=self.level.from_play)
        rules = rules._replace(world=self.level.world.number, gentle=self.level.world.gentle, capped=True)
        challenge = Challenge(fen, self.seconds, self.name, rules, game, palette=self.level.palette)
        if self.level.ends_world and len(self.records) == self.length - 1:
            return challenge._replace(stolen=tuple(sorted(placement_of(fen))[: self.level.pieces // 2 + 1]))
        return challenge

    def caption(self, challenge: Challenge) -> Message:
        return message("mode.round_of", mode=self.level.title, part=len(self.records) + 1, whole=self.length)

    def summary(self, player: Player) -> Summary | None:
        if not self.finished:
            return None
        first_win = self.stars and not progress.stars(self.before, self.level)
        prize = self.level.world.reward if first_win and self.level.ends_world else None
        verdict = Message("journey.verdict" if self.stars else "journey.failed")
        reached = progress.reached(self.before, self.level, self.stars)
        return Summary(LevelEnd(self.level, self.stars, verdict, prize), achievements=reached)
