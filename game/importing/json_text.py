"""Positions in JSON of any shape. It is read word by word, so it may be huge, cut off or an object a line."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from game.importing.labels import SOURCE_FIELDS, field_name, label, labelled, named_label
from game.importing.pgn.positions import read_game_in
from game.importing.pgn.split import looks_like_game
from game.importing.records import Found, Problem, RecordError, TextLine
from game.logic.message import message
from game.logic.position.sourced import Sourced

JSON_START = re.compile(r'\s*(?:(?:\[\s*){0,5}\{\s*"[^"\n]*"\s*:|(?:\[\s*){1,5}"[^"\n]*"\s*[,\]])')
_STRING = r'"[^"\\]*(?:\\.[^"\\]*)*"?'
_TOKEN = re.compile(rf'({_STRING})(\s*:)?|([{{}}])|[^"{{}}]+')
_STRING_OR_COMMA = re.compile(f"{_STRING}|,")
_PLAIN_KEY = re.compile("fen|epd|position|url|link|board|^$")
_GAME_KEYS, _MOVES_KEYS = ("pgn", "game", "games"), ("", "moves", "movetext")
_MOST_HELD = 100


@dataclass
class _Object:
    """An open JSON object. Its positions wait for its end, as their name may come after them."""

    fields: dict[str, str] = field(default_factory=dict)
    positions: list[Sourced] = field(default_factory=list)
    inner: list[tuple[int, Found]] = field(default_factory=list)
    """What else was found in it meanwhile, each after the number of its own positions that came first."""
    games: list[TextLine] = field(default_factory=list)
    """Bare moves. Beside a position they are its solution, and no game."""

    @property
    def held(self) -> int:
        return len(self.positions) + len(self.inner) + len(self.games)

    def release(self) -> Iterator[Found]:
        held, inner, games = self.positions, self.inner, self.games
        self.positions, self.inner, self.games = [], [], []
        name = named_label(self.fields)
        own = [(at, Sourced(fen, name or source)) for at, (fen, source) in enumerate(held)]
        yield from (found for _, found in sorted([*inner, *own], key=lambda pair: pair[0]))
        for number, moves in () if held else games:
            yield from read_game_in(number, f'[Variant "{self.fields.get("variant", "")}"]\n{moves}', name)


def _in_turn(found: Iterator[Found], around: list[_Object]) -> Iterator[Found]:
    """Passes finds on, unless an open object holds an earlier position. Then they wait with that."""
    for one in found:
        at = next((at for at in reversed(range(len(around))) if around[at].positions), None)
        if at is None or not one:
            yield one
            continue
        around[at].inner.append((len(around[at].positions), one))
        if around[at].held >= _MOST_HELD:
            yield from _in_turn(around[at].release(), around[:at])


def read_json(lines: Iterable[TextLine]) -> Iterator[Found]:
    objects, key = [_Object()], ""
    for number, line in lines:
        for token in _TOKEN.finditer(line):
            string, colon, brace = token.groups()
            if brace == "{" and len(objects) < _MOST_HELD:
                objects.append(_Object())
            elif brace == "}" and len(objects) > 1:
                yield from _in_turn(objects.pop().release(), objects)
                key = ""
            elif not brace:
                text = _unquoted(string) if string else token[0]
                yield from _in_turn(_take(objects[-1], "" if colon else key, text, number), objects)
                if string and not colon and _is_bare_game(key, text, objects):
                    objects[-1].games.append((number, text))
                if colon:
                    key = text
                elif string and field_name(key) in (*SOURCE_FIELDS, "variant") and text.count("/") < 7:
                    objects[-1].fields[field_name(key)] = text
                if len(objects) == 1 or objects[-1].held >= _MOST_HELD:
                    yield from _in_turn(objects[-1].release(), objects[:-1])
            yield None
    for unclosed in objects:
        yield from unclosed.release()


def whole_values(text: str) -> int:
    """The length of the text up to its last comma outside a string."""
    return max((token.end() for token in _STRING_OR_COMMA.finditer(text) if token[0] == ","), default=0)


def _unquoted(string: str) -> str:
    try:
        return str(json.loads(string, strict=False)).encode(errors="replace").decode()
    except ValueError:
        return string.strip('"')


def _is_bare_game(key: str, text: str, objects: list[_Object]) -> bool:
    if key.lower() not in _MOVES_KEYS or text.lstrip().startswith("["):
        return False
    return looks_like_game(text) and not any(outer.positions for outer in objects)


def _take(owner: _Object, key: str, text: str, number: int) -> Iterator[Found]:
    place = message("import.line", number=number)
    if looks_like_game(text) and (text.lstrip().startswith("[") or field_name(key) in _GAME_KEYS):
        yield from read_game_in(number, text)
        return
    for outcome in labelled(text):
        if isinstance(outcome, RecordError):
            yield Problem(place, outcome.cause)
        else:
            name = "" if _PLAIN_KEY.search(field_name(key)) and key.isascii() else label(key)
            owner.positions.append(Sourced(outcome.fen, outcome.source or name))
