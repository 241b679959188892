"""A round's rules as stored text."""

import json
from contextlib import suppress
from enum import StrEnum
from functools import lru_cache
from typing import Any

import chess

from game.logic.experiment.boards import PAIRS
from game.logic.position.fen import PIECE_LETTERS, board_field, placement_of
from game.logic.position.moves import MoveLine
from game.logic.round.challenge import Challenge, Rules
from game.logic.round.follow import MAX_DEPTH
from game.logic.round.question import Question, QuestionKind, question_between
from game.logic.tactics.solving import MOST_HALF_MOVES
from game.logic.tactics.tactic import LEAD_IN, MAX_PIECES, Tactic
from game.storage import checks
from game.storage.checks import BadDataError

_DEFAULTS = Rules()
_SQUARE_LISTS = ("stolen", "marked", "hinted")


@lru_cache(maxsize=64)
def encode(
    rules: Rules,
    palette: str = PIECE_LETTERS,
    line: MoveLine | None = None,
    tactic: Tactic | None = None,
    question: Question | None = None,
) -> str:
    """A JSON object of the rules that differ from their defaults, which therefore never change."""
    changed = {name: value for name, value in rules._asdict().items() if value != getattr(_DEFAULTS, name)}
    if line:
        changed |= {"start": line.fen, "moves": " ".join(line.moves)}
    if tactic:
        changed["solution"] = " ".join(tactic.solution)
    if tactic and tactic.lead_in:
        changed |= {"earlier": tactic.lead_in.fen, "told": " ".join(tactic.lead_in.moves)}
    if question:
        changed |= {"question": question.kind, "asked": question.fen, "choices": question.choices}
    return json.dumps(changed if palette == PIECE_LETTERS else {**changed, "palette": palette})


def with_squares(text: str, challenge: Challenge) -> str:
    """The rules with the squares that were robbed, that were marked, and whose pieces were shown."""
    hints = challenge.hints
    marked, hinted = [at for at, letter in hints if not letter], [at for at, letter in hints if letter]
    lists = zip(_SQUARE_LISTS, (challenge.stolen, marked, hinted), strict=True)
    named = {key: " ".join(map(chess.square_name, squares)) for key, squares in lists if squares}
    return json.dumps(_fields(text) | named) if named else text


def squares_into(challenge: Challenge, text: str) -> Challenge:
    """The challenge with what `with_squares` stored."""
    stolen, marked, hinted = _squares_in(text)
    if not (stolen or marked or hinted):
        return challenge
    pieces = placement_of(challenge.fen)
    if not {*stolen, *marked, *hinted} <= pieces.keys():
        raise BadDataError("a round's stolen or hinted squares have no pieces")
    hints = {**dict.fromkeys(marked, ""), **{at: pieces[at] for at in hinted}}
    return challenge._replace(stolen=stolen, hints=tuple(sorted(hints.items())))


@lru_cache(maxsize=64)
def _squares_in(text: str) -> tuple[tuple[chess.Square, ...], ...]:
    stored = _fields(text)
    lists = [checks.text(stored.get(key, ""), f"the {key} squares", 200).split() for key in _SQUARE_LISTS]
    if not all(name in chess.SQUARE_NAMES for names in lists for name in names):
        raise BadDataError("a round's stolen or hinted squares are not squares")
    return tuple(tuple(map(chess.parse_square, names)) for names in lists)


def checked_text(value: object) -> str:
    return checks.text(value, "a round's rules", 1000)


def _fields(text: str) -> dict[str, Any]:
    return checks.json_object(text, "a round's rules are not a JSON object")


@lru_cache(maxsize=64)
def palette_in(text: str) -> str:
    """The pieces that the round offered."""
    palette = _fields(text).get("palette", PIECE_LETTERS)
    if not (isinstance(palette, str) and palette and set(palette) <= set(PIECE_LETTERS)):
        raise BadDataError("a round's palette is not a list of piece letters")
    return palette


def line_in(text: str, end: str) -> MoveLine | None:
    """The moves that led to the round's position, if it was given that way."""
    if "moves" not in (stored := _fields(text)):
        return None
    moves = checks.text(stored["moves"], "a round's moves", 6 * MAX_DEPTH)
    line = MoveLine(checks.position(stored.get("start")), tuple(moves.split()))
    with suppress(ValueError):
        if board_field(line.end) == board_field(end) != board_field(line.fen):
            return line
    raise BadDataError("a round's moves do not lead to its position")


@lru_cache(maxsize=64)
def tactic_in(text: str, fen: str) -> Tactic | None:
    """The tactic that was set in this position, if one was."""
    if "solution" not in (stored := _fields(text)):
        return None
    solution = checks.text(stored["solution"], "a tactic's solution", 6 * MOST_HALF_MOVES).split()
    told = checks.text(stored.get("told", ""), "the moves before a tactic", 6 * LEAD_IN).split()
    line = MoveLine(checks.position(stored.get("earlier", fen)), (*told, *solution))
    with suppress(ValueError):
        tactic = Tactic.from_line(line, len(told))
        if tactic.fen.split()[:2] == fen.split()[:2]:
            return tactic._replace(fen=fen)
    raise BadDataError("a tactic's moves do not fit its position")


def question_in(text: str, fen: str) -> Question | None:
    """The question that was asked on this position, if one was."""
    if "question" not in (stored := _fields(text)):
        return None
    asked = checks.fen(stored.get("asked"), "a question's position")
    choices = checks.text(stored.get("choices", ""), "a question's choices")
    with suppress(ValueError):
        return question_between(QuestionKind(stored["question"]), fen, asked, choices)
    raise BadDataError("a round's question does not fit its position")


@lru_cache(maxsize=64)
def decode(text: str) -> Rules:
    """A rule of a later version, or a choice that it has added to one, reads as the default."""
    stored, rules = _fields(text), _DEFAULTS
    for name in stored.keys() & set(Rules._fields):
        value, default = stored[name], getattr(_DEFAULTS, name)
        if isinstance(default, StrEnum):
            value = next((choice for choice in type(default) if choice == value), default)
        elif default is None:
            value = checks.text(value, f"the rule {name}")
        elif type(value) is not type(default):
            raise BadDataError(f"the rule {name} has a value of the wrong kind")
        rules = rules._replace(**{name: value})
    checks.whole(rules.depth, "the rule depth", 0, MAX_DEPTH)
    checks.whole(rules.size, "the rule size", 0, MAX_PIECES)
    checks.whole(rules.trial, "the rule trial", 0, 2 * len(PAIRS))
    checks.text(rules.run, "the rule run", 200)
    return rules
