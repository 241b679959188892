"""`players --add`: a class list from the command line."""

import sys
from argparse import Namespace
from collections import Counter

from game.cli.common import PROGRAM, UsageError, english, using_club
from game.club.coach.class_list import add_class, likely_columns, names_in, preview
from game.importing.tables.name_headings import Kind, folded, kind_of
from game.importing.tables.name_list import NameList
from game.importing.tables.name_table import Columns, NameTable
from game.logic.coach.roster import MOST_NAMES, Candidate, Fate
from game.logic.message import Message
from game.logic.players.names import BadNameError, clean_name

_EACH_CELL = "each"
_SKIPPED = {
    Fate.HEADING: "not a pupil",
    Fate.LEFT_OUT: "it looks like a heading; --columns 1 takes it as a pupil",
    Fate.REPEATED: "listed twice",
    Fate.OVER: f"over the limit of {MOST_NAMES}; add the list again",
}
_PROBLEMS = {"roster.none": "no names were found", "roster.not_text": "not a text file, .xlsx or .ods"}


def add_list(options: Namespace) -> None:
    try:
        group = "" if options.group is None else clean_name(options.group)
    except BadNameError as error:
        raise UsageError(f"--group: {error}") from None
    if not options.add.exists():
        raise UsageError(f"{options.add}: no such file")
    if isinstance(found := names_in([options.add], options.encoding), Message):
        raise UsageError(f"{options.add}: {_PROBLEMS.get(found.key) or english(found)}")
    if options.columns is not None:
        table, columns = _chosen(found, options.columns)
        table = table._replace(doubts_top=False)
    elif (table := found.likely).is_sure and table.columns.name:
        columns = likely_columns(table, group)
    else:
        raise UsageError(f"{options.add}: cannot tell which columns hold the names. {_offer(found)}")
    with using_club(options) as club:
        candidates = preview(club, table, columns, group)
        if all(one.fate is Fate.HEADING for one in candidates):
            raise UsageError(f"{options.add}: no names were found. {_offer(found)}")
        add_class(club, candidates)
    _report(candidates)
    if found.encodings and not options.encoding:
        guessed = ", ".join([one.name for one in candidates if one.is_added and not one.name.isascii()][:3])
        print(f"read as {found.encodings}{guessed and f': {guessed}'} (a guess; --encoding sets it)")


def _offer(found: NameList) -> str:
    """The columns, each with its heading and first cells, and how to choose among them."""
    table = found.by_row
    columns = (
        f"{at + 1} " + (f'"{heading}" ' if heading else "") + f"({', '.join(table.cells(at)[:2])})"
        for at, heading in enumerate(table.header)
        if table.cells(at)
    )
    each = "" if found.by_cell == table else f", or --columns {_EACH_CELL} for a name in each cell"
    return (
        f"The columns are {'; '.join(columns)}. "
        f"Choose by heading or number, as in --columns 2,1 or --columns 1,group=2{each}"
    )


def _chosen(found: NameList, text: str) -> tuple[NameTable, Columns]:
    """The columns that `--columns` names. One that is headed like a class is the group's."""
    table = found.by_row
    if text == _EACH_CELL and not any(table.header):
        return found.by_cell, found.by_cell.columns
    words = [text] if text in table.header else [word.strip() for word in text.split(",")]
    wanted = [
        (word.startswith("group="), word.removeprefix("group=").removeprefix("name=")) for word in words
    ]
    if not any(table.header) and not all(word.isdecimal() for _, word in wanted):
        # A header that we could not tell from a pupil.
        table = table._replace(header=table.rows[0], rows=table.rows[1:])
    name, groups = list[int](), list[int]()
    for is_group, word in wanted:
        if (at := _column(table, word)) is None:
            raise UsageError(f"--columns: there is no column {word!r}. {_offer(found)}")
        is_class = len(wanted) > 1 and kind_of(table.header[at]) in (Kind.CLASS, Kind.GROUP)
        (groups if is_group or is_class else name).append(at)
    if not name or len(groups) > 1:
        raise UsageError("--columns takes one or more columns for the name, and at most one for the group")
    return table, Columns(tuple(dict.fromkeys(name)), groups[0] if groups else None)


def _column(table: NameTable, word: str) -> int | None:
    if word.isdecimal() and len(word) < 6 and 0 < int(word) <= len(table.header):
        return int(word) - 1
    headings = [folded(heading) for heading in table.header]
    starting = [at for at, heading in enumerate(headings) if heading.startswith(folded(word))]
    matches = [at for at in starting if headings[at] == folded(word)] or starting
    return matches[0] if folded(word) and len(matches) == 1 else None


def _report(candidates: list[Candidate]) -> None:
    for group in dict.fromkeys(one.group for one in candidates if one.fate is not Fate.HEADING):
        count = Counter(one.fate for one in candidates if one.group == group)
        joined = f", stored players who joined: {count[Fate.JOINS]}" if count[Fate.JOINS] else ""
        start = f"{group}: " if group else ""
        print(f"{start}added: {count[Fate.NEW]}{joined}, there already: {count[Fate.KNOWN]}")
    for one in candidates:
        if one.fate in _SKIPPED:
            print(f"{PROGRAM}: skipped {one.name}: {_SKIPPED[one.fate]}", file=sys.stderr)
        elif one.fate is Fate.NEW and one.in_full:
            print(f"{PROGRAM}: shortened {one.in_full} to {one.name}", file=sys.stderr)
