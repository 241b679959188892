"""The source that a list gives a position: the words beside it, or fields with telling names."""

import re
from collections.abc import Iterator, Mapping

from game.importing import fens
from game.importing.records import RecordError
from game.logic.players.names import plain_line
from game.logic.position.sourced import MAX_LABEL_LENGTH, Sourced

SOURCE_FIELDS = (
    *("puzzleid", "white", "black", "players", "event", "year", "move"),
    *("name", "title", "source", "id", "description", "comment"),
)
_EPD_LABEL = re.compile(r'(?:^|;)\s*(id|c0)\s+(?:"([^"]*)"|([^;]*))')
_EPD_OPERATIONS = re.compile(
    r"[\s;]*(?:[bads]m|pv|pm|ce|ac[dnsm]|hmvc|fmvn|id|[cv][0-9]|D[0-9]{1,2}|eco|nic|rc|tc[grs]i?)\s"
    r"|\s+[a-z]\w{0,14}(?:\s[^;]*)?;(?:.*;)?\s*$|[\s;]*[A-Za-z]\w*(?:\s[^;]*)?;(?:.*;)?\s*(?:id|c0)\s"
)
_LIST_NUMBER = re.compile(r"^\s*(?:#? ?[0-9]+[.):]?|[-*•])(?:\s+|$)")
_MARKUP = re.compile(
    r"</?(?:t[dhr]|li|p|br|a|div|span|code|pre)\b[^<>]{0,200}>|\[/?fen\]|`|\*\*", re.IGNORECASE
)
_LONGEST_NOTE = 2000


def label(*parts: str) -> str:
    stripped = (part.strip(" \t,;:|\"'-–()[]#") for part in parts)
    return plain_line(", ".join(filter(None, stripped)), MAX_LABEL_LENGTH)


def field_name(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower())


def named_label(fields: Mapping[str, str]) -> str:
    return label(*(fields[name] for name in SOURCE_FIELDS if fields.get(name)))


def is_epd(after_fen: str) -> bool:
    return bool(_EPD_OPERATIONS.match(after_fen[:_LONGEST_NOTE]))


def labelled(text: str) -> Iterator[Sourced | RecordError]:
    """Every position in running text."""
    found = list(fens.locate_all(text))
    located = [one for one in found if isinstance(one, fens.Located)]
    # Text between two FENs belongs to the second if the first has its own before it.
    leading = len(located) > 1 and bool(_beside(located[0].before, ""))
    seen = set()
    for one in found:
        if isinstance(one, RecordError):
            yield one
        elif one.fen not in seen:
            seen.add(one.fen)
            before = one.before if leading or len(located) == 1 else ""
            yield Sourced(one.fen, _beside(before, "" if leading else one.after))


def _beside(before: str, after: str) -> str:
    after = after[:5000].replace('""', '"')
    if is_epd(after):
        labels = {found[1]: found[2] or found[3] or "" for found in _EPD_LABEL.finditer(after)}
        return label(labels.get("id") or labels.get("c0", ""))
    # Lucas Chess writes the label first, then the solution and the game.
    parts = _LIST_NUMBER.sub("", before[:_LONGEST_NOTE]), after.lstrip(" |").partition("|")[0]
    return label(*(_MARKUP.sub(" ", part) for part in parts if part.strip(". ")))
