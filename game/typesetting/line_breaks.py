"""Where a line may end: at a space, and between the characters of Japanese and Chinese."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import pairwise

PHRASE_MARK = "\N{ZERO WIDTH SPACE}"
"""A text that holds this breaks only there and at spaces."""
_NEVER_FIRST = frozenset(
    "、。，．：；！？・ー々ゝゞヽヾ゛゜〜～…‥％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;!?%/"
)
_ENDS_A_THOUGHT = re.compile(r"(\w\w[!?]|\w\w:(?! \d)|[^\W\d]{3}\.|: \d+\.|·) |[。！？]")
"""The full stop of an ordinal or of a short abbreviation ends none, nor does a colon before its figure."""


def _is_unspaced(character: str) -> bool:
    """Whether a character's script has no spaces. Korean has them, and its words stay whole."""
    return "\u3001" <= character <= "\u30ff" or "\u3400" <= character <= "\u9fff" or "！" <= character <= "～"


def _is_katakana(character: str) -> bool:
    return "ァ" <= character <= "ヺ" or character == "ー"


def _may_break(before: str, after: str) -> bool:
    if not (_is_unspaced(before) or _is_unspaced(after)) or "\N{NO-BREAK SPACE}" in (before, after):
        return False
    opens = unicodedata.category(before) in ("Ps", "Pi", "Cf")
    closes = after in _NEVER_FIRST or unicodedata.category(after) in ("Pe", "Pf", "Mn", "Cf")
    # A number keeps its counter, and a loanword stays whole.
    return not (opens or closes or before.isdigit() or (_is_katakana(before) and _is_katakana(after)))


def _parts(word: str) -> list[str]:
    if word.isascii():
        return [word]
    cuts = [at for at in range(1, len(word)) if _may_break(word[at - 1], word[at])]
    return [word[start:end] for start, end in pairwise((0, *cuts, len(word)))]


def pieces(paragraph: str) -> list[str]:
    """The stretches that stay together, each with the space that follows it."""
    found: list[str] = []
    for word in paragraph.split(" "):
        if found:
            found[-1] += " "
        found += word.split(PHRASE_MARK) if PHRASE_MARK in paragraph else _parts(word)
    return found


def wrapped(text: str, room: float, width: Callable[[str], float]) -> Iterator[str]:
    """The text's lines. Only a stretch that cannot be broken is wider than `room`."""
    for paragraph in text.split("\n"):
        above: list[str] = []
        line: list[str] = []
        is_short = True
        for piece in pieces(paragraph):
            if any(map(str.strip, line)) and width(_joined([*line, piece])) > room:
                if above:
                    yield _joined(above)
                    is_short = False
                above, line = line, []
            line.append(piece)
        if above:
            for cut in _better_cuts(above, line, is_short):
                if width(_joined(above[cut:] + line)) <= room:
                    above, line = above[:cut], above[cut:] + line
                    break
            yield _joined(above)
        yield _joined(line)


def _joined(line: list[str]) -> str:
    return "".join(line).strip(" ")


def _better_cuts(above: list[str], last: list[str], is_short: bool) -> Iterator[int]:
    """Where the last line but one had better end: with a sentence, or so that no word is left alone."""
    if is_short:
        ends = {found.end() for found in _ENDS_A_THOUGHT.finditer("".join(above + last))}
        yield from (cut for cut in range(len(above), 0, -1) if len("".join(above[:cut])) in ends)
    if len(last) == 1 and len(above) > 2:
        yield len(above) - 1


def shortened(line: str, room: float, width: Callable[[str], float]) -> str:
    """The line, cut short with an ellipsis if it is wider than `room`."""
    if width(line) <= room:
        return line
    while line and width(f"{line}…") > room:
        line = line[:-1]
    return f"{line.rstrip()}…"
