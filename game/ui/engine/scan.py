"""The stops of a focus that steps by itself, arranged from a view's controls so that few steps reach each."""

import math
from collections.abc import Callable, Iterator, Sequence

from game.ui.engine import focus
from game.ui.engine.control import ScanStop, group
from game.ui.engine.view import View

_FEW = 5
"""So few stops are not worth the press that opens a group."""
_MOST = 8
_Span = Callable[[ScanStop], tuple[int, int]]
_SPANS: tuple[_Span, _Span] = (
    lambda stop: (stop.area.top, stop.area.bottom),
    lambda stop: (stop.area.left, stop.area.right),
)


def stops_of(view: View, back: ScanStop) -> tuple[ScanStop, ...]:
    """The first focus leads, and the main action is never in a group. Without an X, `back` is added."""
    stops = [_keyed(stop, key) for key, control in view.controls.items() for stop in control.stops()]
    close, main = ([stop for stop in stops if stop.key == key] for key in ("close", "main"))
    seats: dict[str, list[ScanStop]] = {}
    for stop in stops:
        if stop.key not in ("close", "main"):
            seats.setdefault(view.controls[stop.key].seat, []).append(stop)
    shared = _arranged(seats.pop("", []))
    # In a seat the board, which has the most parts, leads.
    own = [sorted(_arranged(seat), key=lambda stop: -len(list(ends(stop)))) for seat in seats.values()]
    rest = (*(own[0] if len(own) == 1 else map(group, own)), *shared)
    has_way_out = view.modal or "close" in view.controls or "skip" in view.controls
    ordered, first = (*rest, *close, *([] if has_way_out else [back]), *main), focus.focused(view, None)
    start = next((at for at, stop in enumerate(ordered) if any(each.key == first for each in ends(stop))), 0)
    return ordered[start:] + ordered[:start]


def ends(stop: ScanStop) -> Iterator[ScanStop]:
    """All that can be pressed in a stop."""
    if not stop.parts:
        yield stop
    for part in stop.parts:
        yield from ends(part)


def _keyed(stop: ScanStop, key: str) -> ScanStop:
    return stop._replace(key=key, parts=tuple(_keyed(part, key) for part in stop.parts))


def _arranged(stops: Sequence[ScanStop]) -> list[ScanStop]:
    """Rows, or else columns, of which each is arranged in turn. No group's frame crosses another's."""
    rows, columns = (_bands(stops, span) for span in _SPANS)
    if len(columns) > 1 and sum(len(list(ends(stop))) for stop in columns[0]) > _FEW:
        # A rail of tabs, or a board, stands apart from what is beside it.
        bands = [columns[0], [stop for column in columns[1:] for stop in column]]
    elif len(bands := rows if len(rows) > 1 else columns) < 2:
        return _in_runs(stops)
    inner = [_arranged(band) for band in bands]
    # The group with the fewest parts is opened up for as long as there is room, which saves a press.
    opened, count = set(), len(inner)
    for index in sorted(range(len(inner)), key=lambda at: len(inner[at])):
        room = _MOST if any(part.parts for part in inner[index]) else _FEW
        if count + len(inner[index]) - 1 <= room:
            opened.add(index)
            count += len(inner[index]) - 1
    return _in_runs(
        [stop for at, parts in enumerate(inner) for stop in (parts if at in opened else [group(parts)])]
    )


def _bands(stops: Sequence[ScanStop], span: _Span) -> list[list[ScanStop]]:
    """Cut wherever a straight line passes between them."""
    bands: list[list[ScanStop]] = []
    edge = -math.inf
    for stop in sorted(stops, key=span):
        start, end = span(stop)
        # Neighbours that touch may share a pixel by rounding.
        if start >= edge - 2:
            bands.append([])
        bands[-1].append(stop)
        edge = max(edge, end)
    return bands


def _in_runs(stops: Sequence[ScanStop]) -> list[ScanStop]:
    """A very long row is taken a run at a time."""
    if len(stops) <= _MOST + _FEW:
        return list(stops)
    run = math.ceil(math.sqrt(len(stops)))
    return [group(stops[start : start + run]) for start in range(0, len(stops), run)]
