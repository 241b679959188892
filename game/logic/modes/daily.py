"""The daily board: the same for everyone on the same local date."""

from datetime import date, timedelta
from random import Random

from game.logic.message import Message, duration, message, number, percentage
from game.logic.modes.base import Mode, ModeData, Offer, Opens
from game.logic.players.player import Player
from game.logic.position.generate import generate_position
from game.logic.round.challenge import Challenge, Retry, Rules
from game.logic.round.scoring import message_band, stars_for, tone_of
from game.logic.round.summary import Bar, Medal, Report, Summary

PIECES_BY_WEEKDAY = (4, 5, 6, 8, 10, 12, 14)
SECONDS = 10
_SEED = 0x43684D6D_00000000


def daily_challenge(day: date) -> Challenge:
    fen = generate_position(PIECES_BY_WEEKDAY[day.weekday()], Random(_SEED + day.toordinal()))
    # Unrated: another player on the machine may have shown the board.
    return Challenge(fen, SECONDS, Daily.name, Rules(retry=Retry.NEVER))


class Daily(Mode):
    name = "daily"
    repeatable = False

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._tries = data.daily_tries()
        self.day = self.one_try_on = self._tries.today

    @classmethod
    def offer(cls, data: ModeData) -> Offer:
        today, tries, _ = data.daily_tries()
        if played := tries.get(today):
            return Offer(message("train.daily_done", n=played.record.score.accuracy), Opens.SUMMARY, played)
        if today in tries:
            return Offer(Message("train.daily_used"), Opens.NOTHING)
        return Offer(message("train.daily", n=PIECES_BY_WEEKDAY[today.weekday()]))

    @property
    def finished(self) -> bool:
        return bool(self.records)

    def next_challenge(self, player: Player) -> Challenge:
        return daily_challenge(self.day)

    def summary(self, player: Player) -> Summary:
        record, score = self.records[0], self.records[0].score
        results = {day: played.record.score.accuracy for day, played in self._tries.rounds.items() if played}
        results[self.day] = score.accuracy
        week = [self.day - timedelta(days=back) for back in reversed(range(7))]
        time = duration(record.solve_ms)
        # Counts only, so that the text gives no square away.
        tiles = "🟩" * score.correct + "⬛" * (record.challenge.pieces - score.correct) + "🟥" * score.extra
        report = Report(
            caption=Message("mode.daily"),
            headline=percentage(score.accuracy),
            verdict=Message(f"verdict.{message_band(score.accuracy)}"),
            figures=(
                (
                    Message("result.correct"),
                    message("unit.of", part=score.correct, whole=record.challenge.pieces),
                ),
                (Message("result.solve"), time),
                (Message("progress.streak"), number(self._tries.streak)),
            ),
            bars=tuple(
                Bar(
                    number(day.day),
                    number(results.get(day, "–")),
                    results.get(day, 0) / 100,
                    tone_of(results.get(day, 0)),
                )
                for day in week
            ),
            axis=Message("daily.axis"),
            medal=Medal("calendar", stars_for(score.accuracy)),
            share=message(
                "daily.share", day=self.day.isoformat(), accuracy=score.accuracy, time=time, tiles=tiles
            ),
            celebrate=score.accuracy == 100,
        )
        return Summary(report)
