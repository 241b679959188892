"""Brings the records of an earlier backup up to date."""

from game.logic.players.rating import Rating
from game.storage.backup.backup_format import Record
from game.storage.history import rules_format
from game.storage.migrations import early_rules

_LACKING_IN_EARLIER_VERSIONS: dict[str, Record] = {
    "player": {
        "play_rating": Rating().value,
        "play_deviation": Rating().deviation,
        "named_ms": 0,
        "damaged": "",
    },
    "day": {"utc_offset": None},
    "round": {"play_before": None, "play_after": None},
    "card": {"own": 0, "deck": "", "source": "", "tactic": ""},
    "line": {"glyphs": "", "shapes": "", "switched_on": 1, "depth": 0},
}


def upgraded(kind: str, record: Record) -> Record:
    """The record with the fields that its version lacks filled in."""
    if kind == "round" and "rules" not in record:
        rules = early_rules.of_earlier_round(*map(record.get, ("mode", "rated", "board", "as_list")))
        record = record | {
            "rules": rules_format.encode(rules),
            "turn_ms": record.get("played_ms"),
            "deck": "",
        }
    return _LACKING_IN_EARLIER_VERSIONS.get(kind, {}) | record
