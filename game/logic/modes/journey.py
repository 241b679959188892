"""A level of the Journey."""

from itertools import islice

from game.logic.journey import progress
from game.logic.journey.boards import boards
from game.logic.journey.help import is_near_miss
from game.logic.journey.levels import BOARDS_IN_A_LEVEL, LEVELS, Level
from game.logic.journey.tasks import task
from game.logic.message import Message, message
from game.logic.modes.base import ModeData, Series
from game.logic.players.player import Player
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.record import RoundRecord
from game.logic.round.scoring import MOST_STARS, stars_for
from game.logic.round.summary import LevelEnd, Summary, mean_accuracy


class Journey(Series):
    """Three boards of one level."""

    name = "journey"
    stop_warning = "stop.journey"
    length = BOARDS_IN_A_LEVEL

    def __init__(self, data: ModeData, level: Level = LEVELS[0], for_task: str = "") -> None:
        """`for_task` is an id. A task's level is no jump, and one not yet reached leaves the map alone."""
        super().__init__(data)
        self.level, self._for_task = level, for_task
        self.before = dict(data.achievements())
        """The player's achievements as the level began."""
        self.counted: list[RoundRecord] = []
        """One for each board so far: the better one, where there were two tries."""
        self._second_try: Challenge | None = None
        self._is_jump = not for_task and progress.is_jump(self.before, level)
        given = progress.help_for(self.before, level)
        rules = Rules(
            reviewed=False,
            analysed=False,
            may_peek=not self._is_jump,
            engine_game=level.from_play,
            world=level.world.number,
            gentle=level.world.gentle,
            capped=True,
            helped=bool(given),
            level=level.number,
        )
        seconds, dealt = (
            given.seconds(level),
            islice(boards(level, data.rng, data.all_from_play), self.length),
        )
        plain = [
            Challenge(fen, seconds, self.name, rules._replace(level_board=board), game, level.palette)
            for board, (fen, game) in enumerate(dealt, 1)
        ]
        self._tasks = [task(board, level, index, given, data.rng) for index, board in enumerate(plain)]

    def record(self, record: RoundRecord) -> None:
        super().record(record)
        if self._second_try:
            self._second_try = None
            self.counted[-1] = max(record, self.counted[-1], key=lambda each: each.score.accuracy)
            return
        self.counted.append(record)
        challenge = record.challenge
        if challenge.rules.gentle and not self._is_jump and is_near_miss(record):
            self._second_try = challenge._replace(rules=challenge.rules._replace(helped=True))

    @property
    def second_try_due(self) -> bool:
        return self._second_try is not None

    @property
    def finished(self) -> bool:
        return len(self.counted) >= self.length and not self._second_try

    @property
    def accuracy(self) -> int:
        """The mean over its boards. A question is all or nothing by one tap, so it counts half."""
        return mean_accuracy([*self.counted, *(each for each in self.counted if not each.answered)])

    @property
    def stars(self) -> int:
        """0 until the level is finished. Help at any board costs the third."""
        if not self.finished:
            return 0
        helped = any(record.had_help for record in self.records)
        won = min(stars_for(self.accuracy), MOST_STARS - helped)
        if self._is_jump:
            return won if won == MOST_STARS else 0
        return max(won, int(progress.failures(self.before, self.level) >= progress.MOST_FAILURES))

    def next_challenge(self, player: Player) -> Challenge:
        return self._second_try or self._tasks[len(self.counted)]

    def caption(self, challenge: Challenge) -> Message:
        part = len(self.counted) + (not self._second_try)
        return message("mode.round_of", mode=self.level.title, part=part, whole=self.length)

    def summary(self, player: Player) -> Summary | None:
        if not self.finished:
            return None
        is_ahead = self._for_task and self.level.number > progress.current_level(self.before).number
        first_win = self.stars and not is_ahead and not progress.stars(self.before, self.level)
        prize = self.level.world.reward if first_win and self.level.ends_world else None
        failed = "journey.jump_needs" if self._is_jump else "journey.failed"
        verdict = Message("journey.verdict" if self.stars else failed)
        ending = LevelEnd(self.level, self.stars, verdict, prize, tuple(self.counted), self._for_task)
        reached = () if is_ahead else progress.reached(self.before, self.level, self.stars)
        return Summary(ending, achievements=reached)
