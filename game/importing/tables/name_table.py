"""A class list as a table: its header, the columns of the name and the group, and who is in its rows."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.importing.tables.name_cells import (
    CLASS,
    CODE,
    VOID,
    bare,
    is_title,
    is_unspaced,
    is_wordy,
    joined,
)
from game.importing.tables.name_headings import NAME_KINDS, Kind, class_in, folded, is_staff, kind_of
from game.logic.coach.roster import Listed

ListRows = list[list[str]]

_MOST_TITLE_ROWS = 20
_SAMPLE_ROWS = 200
_FEWEST_ALIKE = 3
_MOST_GROUPS = 12
"""In one cell."""


class Columns(NamedTuple):
    """The columns to read, counted from 0."""

    name: tuple[int, ...] = ()
    """Their cells are joined in this order."""
    group: int | None = None

    def tapped(self, column: int) -> "Columns":
        """A column becomes part of the name, then the group if there is none, and then nothing."""
        if column in self.name:
            name = tuple(at for at in self.name if at != column)
            return Columns(name, column if self.group is None else self.group)
        return Columns(self.name) if column == self.group else Columns((*self.name, column), self.group)


class NameTable(NamedTuple):
    """The rows under a list's header, all as wide as that."""

    header: list[str]
    """Its cells are empty if the list has none."""
    rows: ListRows
    columns: Columns
    """The best guess."""
    is_sure: bool = True
    doubts_top: bool = True
    """Without a header, a first row that is unlike the others may be an unknown one."""

    def cells(self, column: int) -> list[str]:
        return [row[column] for row in self.rows if row[column]]

    def groups(self, column: int | None) -> list[list[str]]:
        """The groups that each row names in this column. A row without any has one with no name."""
        cells = ["" if column is None or VOID.fullmatch(row[column]) else row[column] for row in self.rows]
        whole = set(cells)
        # A comma may also be part of a teacher's name, or of `Chess, Period 2`.
        after_commas = (part.strip() for cell in whole if "," in cell for part in cell.split(","))
        has_lists = any(part and (part in whole or CLASS.fullmatch(part)) for part in after_commas)
        parts = (map(str.strip, re.split("[;|,]" if has_lists else "[;|]", cell)) for cell in cells)
        return [list(dict.fromkeys(filter(None, named)))[:_MOST_GROUPS] or [""] for named in parts]

    def listed(self, columns: Columns) -> Iterator[Listed]:
        """What each row holds, once for each of its groups, if these columns are read."""
        kinds = [kind_of(heading) for heading in self.header]
        keys, roles = ([at for at, one in enumerate(kinds) if one is kind] for kind in (Kind.KEY, Kind.ROLE))
        cells = [bare(row[at]) for row in self.rows[:_SAMPLE_ROWS] for at in columns.name if row[at]]
        headings = [folded(self.header[at]) for at in columns.name]
        # Among names, a number is a count or a year, unless a heading says that it is a name.
        takes_numbers = _mostly_codes(cells)
        # Each part of a long list may have a title, and the header again.
        is_header = [
            any(headings) and [folded(row[at]) for at in columns.name] == headings for row in self.rows
        ]
        doubted = self._odd_top(columns)
        for number, (row, groups, is_again, precedes_header) in enumerate(
            zip(self.rows, self.groups(columns.group), is_header, [*is_header[1:], False], strict=False)
        ):
            parts = [(kinds[at], part) for at in columns.name if not VOID.fullmatch(part := bare(row[at]))]
            # Columns that were tapped keep the order of the taps.
            if columns == self.columns and _is_turned(parts):
                parts.reverse()
            name = joined([part for _, part in parts])
            is_code = takes_numbers if name.isdecimal() else CODE.fullmatch(name)
            is_alone = len(row) > 2 and any(headings) and not any(row[1:])
            is_name = bool(name and (any(headings) or is_code or is_wordy(name))) and not (
                is_again
                or is_title(name)
                or (is_alone and (precedes_header or _is_footer(row[0])))
                or any(is_staff(row[at]) for at in roles)
            )
            own_key = f"row {number}" if groups[1:] else ""
            key = next((row[at] for at in keys if not VOID.fullmatch(row[at])), own_key)
            for group in groups:
                yield Listed(name or ", ".join(filter(None, row)), is_name, group, key, number == doubted)

    def _odd_top(self, columns: Columns) -> int | None:
        """The first row below any titles, if it is unlike the others: a word above full names or codes."""
        if not self.doubts_top or any(self.header) or len(columns.name) != 1:
            return None
        cells = enumerate(bare(row[columns.name[0]]) for row in self.rows[:_SAMPLE_ROWS])
        named = {number: cell for number, cell in cells if cell and not is_title(cell)}
        if len(named) <= _FEWEST_ALIKE:
            return None
        top, *rest = named.values()
        above_names = not _is_full_name(top) and all(map(_is_full_name, rest))
        return min(named) if is_wordy(top) and (above_names or all(map(CODE.fullmatch, rest))) else None


def _is_turned(parts: list[tuple[Kind | None, str]]) -> bool:
    """Whether a name's two parts stand against the custom of its script, as in a list that mixes scripts."""
    if len(parts) != 2:
        return False
    (left, _), (right, _) = parts
    if is_unspaced(part for _, part in parts):
        return left is Kind.FIRST or right is Kind.LAST
    return left is Kind.LAST or right is Kind.FIRST


def _is_full_name(cell: str) -> bool:
    return " " in cell or is_unspaced([cell])


def _is_footer(cell: str) -> bool:
    """Whether this is a line such as `Printed on 3 May`."""
    return cell.count(" ") > 1 and bool(re.search(r"\d", bare(cell)))


def _mostly_codes(cells: Sequence[str]) -> bool:
    return 2 * sum(bool(CODE.fullmatch(cell)) for cell in cells) > len(cells)


def padded(rows: ListRows, width: int) -> ListRows:
    return [row + [""] * (width - len(row)) for row in rows]


def header_at(rows: ListRows) -> int | None:
    """The row near the top with the most headings that we know, if it is a header."""
    scores = []
    for at, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        cells = [cell for cell in row if cell]
        kinds = [kind for cell in cells if (kind := kind_of(cell))]
        names = any(kind in NAME_KINDS for kind in kinds)
        if len(cells) == 1:
            # Further down, Nev and Ad are children.
            is_header = bool(kinds) and (not at or (names and len(cells[0]) > 3 - 2 * is_unspaced(cells)))
            is_header &= kinds not in ([Kind.CLASS], [Kind.GROUP], [Kind.OTHER])
        elif len(kinds) == 1:
            is_label = cells[0].endswith(":") or (
                kinds[0] in (Kind.CLASS, Kind.GROUP) and not is_wordy(cells[1])
            )
            is_header = len(rows) > 1 and not is_label and (not at or (names and _widens(rows, at)))
        else:
            is_header = bool(kinds) and (names or not at or _widens(rows, at))
        if is_header:
            scores.append((names and len(cells) > 1, len(kinds), len(cells), -at))
    return -max(scores)[-1] if scores else None


def _widens(rows: ListRows, at: int) -> bool:
    """Whether the rows above this one could be titles, by their width or their words."""
    return all(
        sum(map(bool, row)) < sum(map(bool, rows[at])) or is_title(row[0]) or kind_of(row[0])
        for row in rows[:at]
    )


def with_header(header: list[str], rows: ListRows) -> NameTable:
    """The table under a header, with the columns that its headings name."""
    header, *rows = padded([header, *rows], max(map(len, [header, *rows])))
    table = NameTable(header, rows, Columns())
    sample = table._replace(rows=rows[:_SAMPLE_ROWS])
    found: dict[Kind | None, list[int]] = {}
    for at, heading in enumerate(header):
        if sample.cells(at):
            found.setdefault(kind_of(heading), []).append(at)
    table, group = _with_group(table, found.get(Kind.CLASS, []) + found.get(Kind.GROUP, []))
    if name := _name_columns(sample, found):
        # Two lists side by side, or a child's name and a parent's.
        is_twice = [folded(heading) for heading in header].count(folded(header[name[0]])) > 1
        return table._replace(columns=Columns(name, group), is_sure=not is_twice)
    if any(kind_of(heading) in NAME_KINDS for heading in header):
        return table
    wordy = [at for at in wordy_columns(sample.rows) if at in found.get(None, [])]
    coded = found.get(Kind.ALIAS, []) + found.get(Kind.KEY, [])
    is_sure = bool(coded) and not wordy
    return table._replace(columns=Columns(tuple((wordy or coded)[:1]), group), is_sure=is_sure)


def _with_group(table: NameTable, columns: list[int]) -> tuple[NameTable, int | None]:
    """The group's column among these. Class 2 and section B get a column of their own, as 2B."""
    # A cell that lists a pupil's several courses names no class.
    columns = [at for at in columns if not any(re.search("[,;]", cell) for cell in table.cells(at))]
    years = [at for at in columns if all(re.fullmatch(r"\d{1,2}[.º°ª]?", cell) for cell in table.cells(at))]
    letters = [at for at in columns if all(len(cell) == 1 and cell.isalpha() for cell in table.cells(at))]
    if not (years and letters):
        return table, next(iter(columns), None)
    header = [*table.header, f"{table.header[years[0]]} + {table.header[letters[0]]}"]
    rows = [[*row, row[years[0]] + row[letters[0]]] for row in table.rows]
    return table._replace(header=header, rows=rows), len(table.header)


def _name_columns(table: NameTable, found: dict[Kind | None, list[int]]) -> tuple[int, ...]:
    def best(kind: Kind) -> list[int]:
        """Of several, the one with most words: `Student` may hold a number, and `Preferred name` nothing."""
        return sorted(found.get(kind, []), key=lambda at: -sum(map(is_wordy, table.cells(at))))[:1]

    first, last, whole = map(best, NAME_KINDS)
    if whole and bool(first) != bool(last):
        # Beside `Vorname`, `Name` is the surname, and beside `Cognome`, `Nome` is the first name.
        pairs = [(row[(first or last)[0]], row[whole[0]]) for row in table.rows]
        if 2 * sum(folded(part) in folded(cell) for part, cell in pairs) > len(pairs):
            return tuple(whole)
        if any(is_wordy(cell) for _, cell in pairs):
            first, last = first or whole, last or whole
    if not (first and last):
        return tuple(first or whole or last)
    if 2 * sum(is_unspaced((row[first[0]], row[last[0]])) for row in table.rows) > len(table.rows):
        return (*last, *first)
    return (*first, *best(Kind.PARTICLE), *last)


def wordy_columns(rows: ListRows) -> list[int]:
    return sorted(
        {at for row in rows[:_SAMPLE_ROWS] for at, cell in enumerate(row) if cell and is_wordy(cell)}
    )


def without_header(rows: ListRows) -> NameTable:
    """The name is the first column of words, and the next too unless the first holds whole names."""
    rows = padded(rows, width := max(map(len, rows)))
    people = [row for row in rows[:_SAMPLE_ROWS] if not is_title(next(filter(None, row), ""))]
    columns = [[row[at] for row in people] for at in range(width)]
    if len(people) > 2 and any(is_wordy(top) and _are_figures(rest) for top, *rest in columns):
        return with_header(people[0], rows[rows.index(people[0]) + 1 :])
    group = next((at for at, cells in enumerate(columns) if cells and all(map(CLASS.fullmatch, cells))), None)
    wordy = wordy_columns(people) or [at for at, cells in enumerate(columns) if _mostly_codes(cells)]
    # A column that says the same of everybody, such as Active, is no part of a name.
    varied = [at for at in wordy if len(set(columns[at])) > 1] or wordy
    name = varied[:1] if varied and all(" " in cell for cell in columns[varied[0]]) else varied[:2]
    return NameTable([""] * width, rows, Columns(tuple(name), group), len(wordy) < 2)


def _are_figures(cells: list[str]) -> bool:
    return all(cells) and not any(map(is_wordy, cells))


def with_labels(table: NameTable, labels: list[str]) -> NameTable:
    """The table with one more column if its rows come from several classes, by a title or a sheet's name."""
    if table.columns.group is not None or len(set(labels) - {""}) < 2:
        return table
    rows = [[*row, label] for row, label in zip(table.rows, labels, strict=True)]
    return NameTable(
        [*table.header, ""], rows, table.columns._replace(group=len(table.header)), table.is_sure
    )


def section_labels(above: ListRows, rows: ListRows) -> list[str]:
    """For each row, the class of the last title such as `Class 4B` before it."""
    labels = [""]
    for row in above + rows:
        cells = [cell for cell in row if cell]
        labels.append((class_in(cells[0]) if len(cells) == 1 else "") or labels[-1])
    return labels[len(above) + 1 :]


def stacked(tables: Sequence[NameTable]) -> NameTable:
    """Several tables as one. Those that are laid out alike share their columns, and all share the group's."""
    if len(tables) == 1:
        return tables[0]
    header, name, rows = list[str](), list[int](), list[list[str]]()
    starts: dict[tuple[object, ...], int] = {}
    for table in tables:
        if (layout := (*table.header, table.columns)) not in starts:
            starts[layout] = len(header)
            name += [len(header) + at for at in table.columns.name]
            header += table.header
        rows += [[""] * starts[layout] + row for row in table.rows]
    whole = NameTable(header, padded(rows, len(header)), Columns(tuple(name)), all(t.is_sure for t in tables))
    if len(starts) == 1:
        return whole._replace(columns=tables[0].columns)
    at = [(row, table.columns.group) for table in tables for row in table.rows]
    return with_labels(whole, ["" if group is None else row[group] for row, group in at])
