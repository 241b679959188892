"""Plays a match of thirty by commands, a thread for each seat, and prints what came of it as JSON."""

import json
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from game.club import Club
from game.club.duel import Match
from game.club.players.profile import Guest
from game.logic.commands import Done, Next, Put, Submit
from game.logic.duel.lineup import Lineup
from game.logic.duel.views import SeatView
from game.logic.position.fen import Placement, placement_of

SEATS, WINNER = 30, 17


class Person:
    """Knows only its seat's views. All but the winner forget a piece, and all press twice."""

    def __init__(self, match: Match, seat: int) -> None:
        self._send, self._seat = partial(match.send, seat), seat
        self._memory: Placement = {}

    def answer(self, view: SeatView) -> None:
        if view.record:
            self._send(Next())
        elif view.round and view.round.shown:
            self._memory = placement_of(view.round.shown.fen)
            self._send(Done())
            self._send(Done())
        elif self._seat in view.table.rebuilding:
            for piece in list(self._memory.items())[self._seat != WINNER :]:
                self._send(Put(*piece))
            self._send(Submit())
            self._send(Submit())


def play(club: Club) -> Match:
    lineup = Lineup()
    for seat in range(SEATS):
        lineup.join(seat, club.players.named(f"Pupil {seat}"))
    match, now = Match(club, lineup.entrants, partial(Guest, club)), 0
    people = [Person(match, seat) for seat in range(SEATS)]
    club.worker.go_background()
    match.begin(now)
    with ThreadPoolExecutor(SEATS) as threads:
        while not match.table().over:
            answers = [threads.submit(person.answer, match.view(seat)) for seat, person in enumerate(people)]
            now += 500
            # The owner takes commands while the others are still sending.
            for answer in answers:
                match.advance(now)
                answer.result()
            match.advance(now)
            club.worker.wait()
    return match


if __name__ == "__main__":
    with closing(Club(Path(sys.argv[1]), seed=1)) as opened:
        table = play(opened).table()
    with closing(Club(Path(sys.argv[1]))) as opened:
        names = {player.id: player.name for player in opened.players.everyone()}
        rounds = list(opened.history())
    outcome = {
        "boards": table.boards,
        "rounds": Counter(f"{names[each.player]}: {each.record.score.wrong}" for each in rounds),
        "positions": len({each.record.challenge.fen for each in rounds}),
        "pygame": [name for name in sys.modules if name.startswith("pygame")],
    }
    sys.stdout.write(json.dumps(outcome))
