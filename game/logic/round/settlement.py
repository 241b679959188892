"""Settling a finished round or drill: everything that it changes, worked out in one place."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from game.logic.arcade.rush import RUSH
from game.logic.leaderboard.boards import Entry
from game.logic.lines.line import LINES, AskedMove
from game.logic.lines.schedule import MoveCard, MoveTry, answered
from game.logic.modes.base import Mode
from game.logic.players.achievements import day_key
from game.logic.players.player import Player
from game.logic.players.rating import rate
from game.logic.round.history import PlayedRound, RatingChange
from game.logic.round.record import RoundRecord
from game.logic.round.scoring import next_streak
from game.logic.round.summary import RunScore, Summary, run_score
from game.logic.squares import SquaresRun
from game.logic.train.review import NONE_WAITING, Card, Waiting, reviewed


class Moment(NamedTuple):
    """The time at which a round is settled, and the id that it gets."""

    id: str
    """Unique across machines. It becomes the id of the round and of its leaderboard entry."""
    epoch_ms: int
    day: date
    """The local date that it counts for."""
    utc_offset: int

    def begun_on(self, day: date) -> "Moment":
        """A round over midnight counts for the day that it began on. Any other gap is a clock's jump."""
        return self._replace(day=day) if (self.day - day).days == 1 else self


class ReviewChange(NamedTuple):
    """What becomes of a position in the review queue."""

    fen: str
    card: Card | None
    """None takes it out of the queue."""


class Settlement(NamedTuple):
    """All that a round changes, or stopping a run, or a drill. It is stored in one transaction."""

    moment: Moment
    player: Player
    """With the new ratings and streak."""
    played: PlayedRound | None = None
    entry: Entry | None = None
    review: ReviewChange | None = None
    summary: Summary | None = None
    """If a run ends here."""
    used_try: date | None = None
    """The date whose single try this round was."""
    attended: bool = False
    """The day counts for the streak, though no round was played."""
    bests: tuple[tuple[str, int], ...] = ()
    """Personal bests that no round has set, by the name of their achievement."""
    move_try: MoveTry | None = None
    move_asked: tuple[AskedMove, bool] | None = None
    """A move of a line and whether it was found, even if that changes no card."""


def settle(
    record: RoundRecord,
    player: Player,
    moment: Moment,
    card: Card | None = None,
    mode: Mode | None = None,
    waiting: Waiting = NONE_WAITING,
) -> Settlement:
    """Work out all that a finished round changes.

    `card` is the position's review card, if it has one, and `mode` has recorded the round already.
    """
    if used_try := mode.one_try_on if mode else None:
        moment = moment._replace(day=used_try)
    challenge, rules, accuracy = record.challenge, record.challenge.rules, record.score.accuracy
    after, outcome = player, (challenge.pieces, record.study_ms / 1000, accuracy)
    if rules.rated:
        after = after._replace(rating=rate(player.rating, *outcome))
    if rules.play_rated:
        after = after._replace(play_rating=rate(player.play_rating, *outcome))
    if rules.moves_streak:
        after = after._replace(streak=next_streak(player.streak, accuracy))
    settlement = settle_run(mode, after, moment) if mode and mode.finished else Settlement(moment, after)
    if rules.leaderboard and not settlement.entry:
        score = run_score(rules.leaderboard, challenge.pieces, [record])
        settlement = settlement._replace(entry=_entry(score, after, moment))
    # A passing board has had its one return, even if the player left it.
    if rules.reviewed and (not record.abandoned or (card and not card.own)):
        card = reviewed(card, challenge, accuracy, moment.day, waiting)
        settlement = settlement._replace(review=ReviewChange(challenge.fen, card))
    played = PlayedRound(
        moment.id,
        player.id,
        record,
        moment.epoch_ms,
        moment.day,
        player.rating.value,
        after.rating,
        moment.utc_offset,
        RatingChange(player.play_rating.value, after.play_rating.value) if rules.play_rated else None,
    )
    return settlement._replace(played=played, used_try=used_try)


def settle_run(mode: Mode, player: Player, moment: Moment) -> Settlement:
    """End a run where it stands, finished or not."""
    summary = mode.summary(player)
    by_ear = any(record.challenge.rules.by_ear for record in mode.records)
    entry = _entry(summary.score, player, moment) if summary and summary.score and not by_ear else None
    return Settlement(moment, player, entry=entry, summary=summary)


def settle_squares(run: SquaresRun, key: str, best: int, player: Player, moment: Moment) -> Settlement:
    """Work out what a run of Squares changes: a right answer counts the day, and more is the best."""
    return Settlement(moment, player, attended=run.right > 0, bests=((key, run.score),) * (run.score > best))


def settle_rush(tally: RunScore, player: Player, moment: Moment, ranked: bool = True) -> Settlement:
    """Work out what a run of Rush changes. A right answer counts the day, and perhaps makes a best."""
    # The day's best is for the day's goals.
    bests = tuple((name, tally.correct) for name in (RUSH, day_key(RUSH, moment.day)) if tally.correct)
    entry = _entry(tally, player, moment) if ranked else None
    return Settlement(moment, player, entry=entry, attended=bool(bests), bests=bests)


def settle_try(
    move: AskedMove, right: bool, card: MoveCard | None, room: int, player: Player, moment: Moment
) -> Settlement:
    """Work out what the first try at a move changes. A new move beyond the day's `room` is only practised."""
    after = answered(card, move, right, moment.day) if card or room else None
    tried = after and MoveTry(right, after)
    # A try leaves no round, so the day is noted for the day's goals.
    bests = ((day_key(LINES, moment.day), 1),)
    return Settlement(moment, player, attended=True, move_try=tried, move_asked=(move, right), bests=bests)


def settled_for(newcomer: Player, settlements: Iterable[Settlement]) -> Iterator[Settlement]:
    """The same rounds and scores, as if a player who has nothing yet had played them."""
    player, waiting = newcomer, NONE_WAITING
    for old in settlements:
        new = Settlement(old.moment, player, attended=old.attended, bests=old.bests)
        if old.played:
            new = settle(old.played.record, player, old.moment, waiting=waiting)
        if new.review and new.review.card:
            waiting = waiting._replace(passing=waiting.passing + 1)
        player, entry = new.player, old.entry and old.entry._replace(player=player.id, name=player.name)
        yield new._replace(entry=entry, summary=old.summary)


def _entry(score: RunScore, player: Player, moment: Moment) -> Entry:
    return Entry(
        id=moment.id, name=player.name, played_ms=moment.epoch_ms, player=player.id, **score._asdict()
    )
