"""What a round asks of the player, and what it counts for."""

from enum import StrEnum, auto
from typing import NamedTuple

import chess

from game.logic.message import Message, message
from game.logic.position.fen import PIECE_LETTERS, Placement, count_pieces, placement_of
from game.logic.position.moves import MoveLine
from game.logic.position.sourced import (
    source_parts,
)
from game.logic.round.question import Question
from game.logic.tactics.tactic import Tactic

MIN_PIECES, MAX_PIECES = 2, 32
MIN_SECONDS, MAX_SECONDS = 1, 60
SECOND_TRY = "retry"
"""What the history gives as the mode of a second try."""
PRACTICE = "practice"
"""And of the board before a memory test."""


class Preset(NamedTuple):
    """A named difficulty: a piece count and a study time."""

    name: str
    pieces: int
    seconds: int


PRESETS = (
    Preset("easy", 2, 10),
    Preset("medium", 6, 10),
    Preset("hard", 12, 8),
    Preset("grandmaster", 20, 5),
)


def leaderboard_for(pieces: int) -> str | None:
    """The leaderboard that this piece count plays for, whatever the study time."""
    return next((preset.name for preset in PRESETS if preset.pieces == pieces), None)


class Presentation(StrEnum):
    """How the position is shown during study."""

    BOARD = auto()
    LIST = auto()
    MOVES_PLAYED = auto()
    """As the moves that lead to it, played on the board and then taken back."""
    MOVES_READ = auto()
    """As those moves in notation, beside the position that they start from."""
    MOVES_BLIND = auto()
    """Likewise, but that position is hidden from the first move on."""
    TACTIC_DISCS = auto()
    """On the board. The tactic is then solved with a disc in place of each piece."""
    TACTIC_EMPTY = auto()
    """On the board, which is then empty."""
    TACTIC_EARLIER = auto()
    """As a position some half-moves earlier. Those are then read out beside the empty board."""

    @property
    def is_read(self) -> bool:
        """Squares are named, so the board needs its coordinates."""
        return self not in (Presentation.BOARD, Presentation.MOVES_PLAYED)


MOVE_STEPS = (Presentation.MOVES_PLAYED, Presentation.MOVES_READ, Presentation.MOVES_BLIND)
TACTIC_STEPS = (Presentation.TACTIC_DISCS, Presentation.TACTIC_EMPTY, Presentation.TACTIC_EARLIER)


class Retry(StrEnum):
    """When the player may try the same position again."""

    ALWAYS = auto()
    AFTER_THE_RUN = auto()
    NEVER = auto()


class Condition(StrEnum):
    """The kind of a board in an experiment."""

    NONE = ""
    PLAY = auto()
    SCATTERED = auto()


class Skill(StrEnum):
    """How much chess a player says that they know."""

    UNKNOWN = ""
    BEGINNER = auto()
    CASUAL = auto()
    CLUB = auto()


class Rules(NamedTuple):
    """What a round allows and counts for. Screens and storage read this, and never the mode's name."""

    rated: bool = False
    leaderboard: str | None = None
    """The leaderboard that the round is entered on."""
    adjustable: bool = False
    """The result may offer one piece more or fewer."""
    retry: Retry = Retry.ALWAYS
    presentation: Presentation = Presentation.BOARD
    moves_streak: bool = True
    reviewed: bool = True
    """The position comes back for review if it was not rebuilt perfectly."""
    is_review: bool = False
    """The round uses up one of the day's reviews."""
    analysed: bool = True
    """Progress looks for weak spots in it. That suits only a new position, studied on the board."""
    engine_game: bool = False
    """The challenge's source is the number of a game in the built-in pack."""
    may_peek: bool = False
    """Recall offers another short look at the position, which costs the third star."""
    depth: int = 0
    """The player's depth in this presentation when the line was dealt, if the round moves that depth."""
    play_rated: bool = False
    """It moves the rating for positions from play. `rated` is for the main one."""
    own: bool = False
    """The player brought the position, or it is a tactic, so a review keeps it until it is learnt."""
    black_side: bool = False
    """The board is seen from Black's side, whatever the settings say."""
    size: int = 0
    """The pieces of the player's level in tactics, if the round moves that. `depth` is then its rung."""
    world: int = 0
    """The number of the Journey's world in whose scenery the round is played, if it is."""
    gentle: bool = False
    """No screen shows a percentage or a clock."""
    capped: bool = False
    """The board takes no more pieces than it had. A further one moves one that was placed."""
    helped: bool = False
    """It has a longer look or hints, or is a second try. That costs the third star."""
    level: int = 0
    level_board: int = 0
    """The numbers of the Journey's level and of the board in it, by which a first try is known."""
    run: str = ""
    """The id of the memory test or experiment that the round is a trial of."""
    trial: int = 0
    """Its number in that run, from 1."""
    condition: Condition = Condition.NONE
    skill: Skill = Skill.UNKNOWN
    by_ear: bool = False
    """The position may be spoken, and the study lasts that much longer."""

    @property
    def moves_a_rating(self) -> bool:
        return self.rated or self.play_rated


Hint = tuple[chess.Square, str]
"""A square that had a piece, and that piece's letter. An empty letter gives away only the square."""


def tactic_rules(step: Presentation, tactic: Tactic) -> Rules:
    """A tactic says little about memory alone, so it counts for no rating, streak or analysis."""
    return Rules(
        presentation=step, moves_streak=False, analysed=False, own=True, black_side=" b " in tactic.fen
    )


IN_COMPANY = Rules(retry=Retry.NEVER, moves_streak=False, reviewed=False)
"""For a duel or a party. It is unrated, since the others watch and may call out."""


class Challenge(NamedTuple):
    """One round's task: the position, the study time and the rules."""

    fen: str
    seconds: int
    mode: str
    rules: Rules = Rules()
    source: str = ""
    """Where the position comes from, in the words of the player's own file."""
    palette: str = PIECE_LETTERS
    """The letters of the pieces that recall offers."""
    deck: str = ""
    """The name of the deck that the position was dealt from."""
    line: MoveLine | None = None
    """The moves that lead to the position. Recall starts where they do, and only their changes count."""
    tactic: Tactic | None = None
    """If the answer is not the position, but the moves that win it."""
    question: Question | None = None
    """If the answer is not the position, but one tap. `asking` sets it."""
    stolen: tuple[chess.Square, ...] = ()
    """The squares that the magpie robs after the study. The other pieces stay, and only these count."""
    hints: tuple[Hint, ...] = ()
    """What the board gives away during recall."""

    @property
    def start(self) -> Placement:
        """The board that recall starts from."""
        if self.question:
            return placement_of(self.question.fen)
        if self.stolen:
            return {at: letter for at, letter in placement_of(self.fen).items() if at not in self.stolen}
        return placement_of(self.line.fen) if self.line else {}

    @property
    def to_place(self) -> Placement:
        """The pieces that the board lacks as recall starts."""
        start = self.start
        return {at: letter for at, letter in placement_of(self.fen).items() if start.get(at) != letter}

    @property
    def first_fen(self) -> str:
        """The position that is shown first."""
        line = self.tactic.lead_in if self.tactic else self.line
        return line.fen if line else self.fen

    @property
    def pieces(self) -> int:
        return count_pieces(self.fen)

    @property
    def as_studied(self) -> "Challenge":
        """What the study may show. Of a tactic, that is its first position: even a comment may solve it."""
        if self.question:
            return self._replace(question=None)
        return self._replace(fen=self.first_fen, source="", tactic=None) if self.tactic else self

    def asking(self, question: Question) -> "Challenge":
        """With a question on the position. One tap may be luck, so it moves no rating, streak or review."""
        rules = self.rules._replace(
            rated=False,
            play_rated=False,
            leaderboard=None,
            adjustable=False,
            retry=Retry.NEVER,
            moves_streak=False,
            reviewed=False,
            analysed=False,
            may_peek=False,
        )
        return self._replace(rules=rules, question=question)

    @property
    def may_be_heard(self) -> bool:
        """Whether it has yet to become a round by ear. A memory test measures a look, and never does."""
        return not (self.rules.by_ear or self.rules.trial)

    def heard(self) -> "Challenge":
        """As a round by ear. Its longer study compares with no other, so it moves no rating and no rank."""
        rules = self.rules._replace(
            by_ear=True, rated=False, play_rated=False, leaderboard=None, analysed=False
        )
        return self._replace(rules=rules)

    def again(self) -> "Challenge":
        """The same position as a second try, which counts for nothing."""
        rules = Rules(
            presentation=self.rules.presentation,
            moves_streak=False,
            reviewed=False,
            analysed=False,
            engine_game=self.rules.engine_game,
            black_side=self.rules.black_side,
            world=self.rules.world,
            gentle=self.rules.gentle,
            capped=self.rules.capped,
            helped=self.rules.helped,
        )
        return self._replace(mode=SECOND_TRY, rules=rules)

    @property
    def origin(self) -> Message | None:
        """The source as a line for the result, with the move number if the FEN has one."""
        if not (label := source_parts(self.source)[0]):
            return None
        source = message("source.engine" if self.rules.engine_game else "unit.plain", n=label)
        move = self.first_fen.rpartition(" ")[2]
        return message("source.move", source=source, move=move) if move not in ("0", "1") else source

    @property
    def comment(self) -> str:
        """What the author of the file wrote about the position."""
        return source_parts(self.source)[1]
