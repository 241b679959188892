"""Follow the moves: a position stands still while moves are given, and the player then makes them."""

import chess

from game.logic.chance import take
from game.logic.lines.line import Line
from game.logic.message import Message, message
from game.logic.modes.base import EndlessMode, ModeData, title_of
from game.logic.players.player import Player, Settings
from game.logic.position.moves import MoveLine, SourcedLine
from game.logic.position.sourced import with_comment
from game.logic.round.challenge import MAX_SECONDS, MOVE_STEPS, Challenge, Presentation, Rules
from game.logic.round.follow import differences
from game.logic.round.record import RoundRecord


def _by_ordinary_rules(line: Line) -> MoveLine:
    """A Chess960 line stops before its first castling, which the board cannot show."""
    board = line.board()
    if not line.chess960:
        return MoveLine(board.fen(), line.moves)
    start = board.copy()
    start.set_castling_fen("-")
    for count, move in enumerate(line.moves):
        if board.is_castling(board.parse_uci(move)):
            return MoveLine(start.fen(), line.moves[:count])
        board.push_uci(move)
    return MoveLine(start.fen(), line.moves)


class Follower:
    """Deals one player's lines, at a depth that follows their results. Any mode may hold one."""

    def __init__(self, data: ModeData) -> None:
        self._data = data
        self.depths = {step: data.depth(step) for step in MOVE_STEPS}

    def deal(self, settings: Settings, mode: str) -> Challenge:
        """A source that has nothing to give leaves it to the engine games."""
        step = Presentation(settings.follow_step)
        depth = self.depths[step]
        deck, chosen, black_side = "", None, False
        if settings.follow_source == "openings":
            chosen = self._opening(settings.follow_opening, depth)
        elif settings.follow_source == "own":
            own = self._data.own_line(settings.follow_deck)
            if own and (chosen := self._stretch_of(*own, depth)):
                deck, black_side = own[0], own[1].side == chess.BLACK
        line, source = chosen or self._data.game_line(settings.follow_pieces)
        line = line if chosen else line.part(0, depth)
        # Moves that undo each other would leave nothing to score.
        while not differences(line.plies[0].before, line.plies[-1].after):
            line = line.part(0, len(line.moves) - 1)
        rules = Rules(
            presentation=step,
            moves_streak=False,
            reviewed=False,
            analysed=False,
            engine_game=not chosen,
            depth=depth,
            black_side=black_side,
        )
        return Challenge(line.end, MAX_SECONDS, mode, rules, source, deck=deck, line=line)

    def record(self, record: RoundRecord) -> None:
        if record.next_depth:
            self.depths[record.challenge.rules.presentation] = record.next_depth

    def _stretch_of(self, deck: str, line: Line, depth: int) -> SourcedLine | None:
        """From anywhere before a warning or the deck's depth, since lines share their first moves."""
        if not (line.on and (whole := _by_ordinary_rules(line._replace(moves=line.moves[: line.end]))).moves):
            return None
        skip = take(list(range(max(0, len(whole.moves) - depth) + 1)), self._data.rng)
        return SourcedLine(whole.part(skip, depth), with_comment(line.chapter or deck, ""))

    def _opening(self, family: str, depth: int) -> SourcedLine:
        """A whole line, so that its name is true: one of those whose length is nearest the depth."""
        families = self._data.openings()
        named = families.get(family) or [opening for lines in families.values() for opening in lines]
        nearest = min({len(opening.line.moves) for opening in named}, key=lambda n: (abs(n - depth), -n))
        return take([opening for opening in named if len(opening.line.moves) == nearest], self._data.rng)


class Follow(EndlessMode):
    name = "follow"

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._follower = Follower(data)

    def next_challenge(self, player: Player) -> Challenge:
        # Unlike a workout, it must not go on with other lines unasked.
        if self.records and (deck := self.records[-1].challenge.deck):
            self.data.expect_lines(deck)
        return self._follower.deal(player.settings, self.name)

    def record(self, record: RoundRecord) -> None:
        super().record(record)
        self._follower.record(record)

    def caption(self, challenge: Challenge) -> Message:
        assert challenge.line is not None
        return message("follow.caption", mode=title_of(challenge), n=len(challenge.line.moves))
