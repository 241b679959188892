"""A player who has something of every kind to review."""

from random import Random

import chess

from game.club import PlaySession
from game.club.decks.importer import Import
from game.club.lines.sitting import ChosenLine, Learner, LineSitting
from game.logic import generate_position
from game.logic.round.challenge import Challenge
from game.storage.decks import deck_lines
from tests.support.driver import Driver
from tests.support.lines import DAY_MS, import_lines, wanted
from tests.support.rounds import play
from tests.support.visitors import Finger, Visitor


def miss_a_deck(session: PlaySession, name: str, count: int) -> list[Challenge]:
    rng = Random(name)
    text = "\n".join(f"{generate_position(5, rng)} Study {number}" for number in range(count))
    Import(session.profile.club.folder, text, name).advance(60)
    session.profile.change_settings(deck=name)
    session.start("deck")
    return [play(session, misses=1).played.record.challenge for _ in range(count)]


def leave_work_for_tomorrow(game: Driver) -> None:
    """A random board, two positions of the deck Endgames and a line of Openings; and then it is tomorrow."""
    play(game.session, misses=1, mode="classic")
    miss_a_deck(game.session, "Endgames", 2)
    import_lines(game.club.folder, '[Event "Italian"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bc4 *', "Openings")
    deck, learner = game.club.positions.find("Openings"), Learner(game.profile)
    assert deck is not None
    drill = LineSitting(learner, [deck]).next_drill()
    assert drill is not None
    for answer in drill.part.asked.values():
        learner.record(answer, right=False)
    game.epoch_ms += DAY_MS


def play_lines(game: Driver, player: Visitor | None = None) -> None:
    """All the lines of a sitting, by this player's hands or else by finger."""
    player = player or Finger(game)
    while game.screen == "line_drill":
        while move := wanted(game):
            player.move(move)
        game.wait()
        player.press("main")


def learn_for_days(game: Driver, days: int) -> None:
    """A new line on each day. All their moves are right but the very last."""
    black = chess.Board().mirror()
    replies = [black.san(move) for move in black.legal_moves]
    text = "\n\n".join(f'[Event "Line"]\n\n1. Nf3 {reply} 2. Ng1 *' for reply in replies[:days])
    import_lines(game.club.folder, text, "Openings")
    deck = game.club.positions.find("Openings")
    assert deck is not None
    for day in range(days):
        game.epoch_ms += DAY_MS
        learner = Learner(game.profile)
        drill = ChosenLine(learner, deck, deck_lines.some(deck, day)[0]).next_drill()
        assert drill is not None
        for index, answer in enumerate(drill.part.asked.values()):
            learner.record(answer, right=(day, index) != (days - 1, 1))
        game.club.worker.wait()
