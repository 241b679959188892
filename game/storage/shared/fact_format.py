"""A fact's body as JSON. Only the fields listed here leave the machine, and others are passed over."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from game.logic.kiosk.visits import Visit
from game.logic.leaderboard.boards import Entry
from game.logic.public_names import split_avatar
from game.logic.shared import MARKS, Fact, FactKind
from game.storage import checks
from game.storage.checks import BadDataError
from game.storage.kiosk import visits

MAX_BODY = 4000
BLOT = "*"
"""In place of an erased name that an entry bore before it was renamed."""
FIELDS: dict[str, tuple[str, ...]] = {
    FactKind.ENTRY: ("leaderboard", "name", "pieces", "correct", "wrong", "study_ms", "solve_ms"),
    FactKind.VISIT: ("utc_offset", "seconds", "language", "mode", "completed"),
    FactKind.REMOVE: ("entry",),
    FactKind.RENAME: ("entry", "name"),
    FactKind.REMOVE_NAME: ("leaderboard", "name"),
    FactKind.ERASE_NAME: ("leaderboard", "hash"),
    FactKind.RESET: ("leaderboard",),
    FactKind.SET_ASIDE: ("entry", "reset"),
    FactKind.UNDO_RESET: ("leaderboard", "reset"),
    **dict.fromkeys(MARKS, ("hash",)),
}


class Correction(NamedTuple):
    """A removal, a rename or a reset. What its kind does not use is empty."""

    entry: str = ""
    leaderboard: str = ""
    name: str = ""
    hash: str = ""
    reset: str = ""
    """The id of a reset's fact."""


def name_hash(name: str) -> str:
    """A hash for a name in any case and under any avatar. It has no salt, as it is needed offline."""
    letters = split_avatar(name)[1].casefold()
    return hashlib.sha256(f"chess-memory name {letters}".encode(errors="replace")).hexdigest()[:32]


def make(kind: FactKind, identity: str, at: int, values: Mapping[str, object]) -> Fact:
    return Fact(f"{kind}:{identity}", kind, at, json.dumps({key: values[key] for key in FIELDS[kind]}))


def signed(fact: Fact, machine: str) -> Fact:
    return fact._replace(body=json.dumps({**_body(fact), "machine": machine}))


def erased(fact: Fact) -> Fact:
    return fact._replace(kind=FactKind.ERASED, body="{}")


def blotted(fact: Fact) -> Fact:
    return fact._replace(body=json.dumps({**_body(fact), "name": BLOT}))


def modern(fact: Fact) -> Fact:
    """The fact, with a hash in place of the name if it is a removal that spells one out."""
    if fact.kind == FactKind.REMOVE_NAME:
        with suppress(BadDataError):
            old = correction(fact)
            values = {"leaderboard": old.leaderboard, "hash": name_hash(old.name)}
            return make(FactKind.ERASE_NAME, "", fact.at, values)._replace(id=fact.id)
    return fact


def entry(fact: Fact) -> Entry:
    return checks.entry([_identity(fact), *_values(fact), fact.at, ""])


def visit(fact: Fact) -> tuple[Visit, str]:
    """The visit and its machine's name."""
    *values, completed = _values(fact)
    row = (_identity(fact), fact.at, *values, int(completed) if type(completed) is bool else None)
    return visits.from_row(row), checks.text(_body(fact).get("machine", ""), "a machine's name")


def mark(fact: Fact) -> str:
    """The hash of the name that is approved or banned."""
    checks.whole(fact.at, "a time")
    return checks.text(_values(fact)[0], "a name's hash")


def correction(fact: Fact) -> Correction:
    checks.whole(fact.at, "a time")
    fields = zip(FIELDS[fact.kind], _values(fact), strict=True)
    return Correction(
        **{key: checks.name(value) if key == "name" else checks.text(value, key) for key, value in fields}
    )


def _identity(fact: Fact) -> str:
    kind, _, identity = fact.id.partition(":")
    if kind != fact.kind:
        raise BadDataError("a fact's id does not begin with its kind")
    return identity


def _values(fact: Fact) -> list[Any]:
    return list(map(_body(fact).get, FIELDS[fact.kind]))


def _body(fact: Fact) -> dict[str, Any]:
    return checks.json_object(fact.body, "a fact is not a JSON object")
