"""What training remembers: review cards, daily tries, places in decks and test results."""

import sqlite3
from collections.abc import Sequence
from datetime import date
from typing import Any

from game.logic.position.sourced import MAX_SOURCE_LENGTH
from game.logic.round.challenge import MAX_SECONDS, Rules
from game.logic.round.history import Recalled
from game.logic.train.review import KEPT_CARDS, Card, Memory, Waiting
from game.storage import checks
from game.storage.decks import decks
from game.storage.history import rules_format
from game.storage.history.database import Database

CARD_COLUMNS = (
    "position",
    "seconds",
    "stability",
    "difficulty",
    "seen",
    "due",
    "own",
    "deck",
    "source",
    "tactic",
)
_CARDS = f"SELECT {', '.join(CARD_COLUMNS)} FROM cards WHERE player = ?"


def memory_from(row: Sequence[Any]) -> Memory:
    return Memory(
        checks.number(row[0], "a stability", 0.001, 100_000),
        checks.number(row[1], "a difficulty", 1, 10),
        checks.day(row[2]),
        checks.day(row[3]),
    )


def card_from(row: Sequence[Any]) -> Card:
    fen, posed = checks.position(row[0]), rules_format.checked_text(row[9]) or "{}"
    return Card(
        fen,
        checks.whole(row[1], "the study time", 1, MAX_SECONDS),
        *memory_from(row[2:]),
        bool(checks.whole(row[6], "a card's kind", 0, 1)),
        decks.checked_name(row[7]),
        checks.text(row[8], "a source", MAX_SOURCE_LENGTH),
        rules_format.tactic_in(posed, fen),
        rules_format.decode(posed).presentation,
    )


def due_cards(database: Database, player: str, today: date) -> list[Card]:
    """The cards to review. One last seen in the future has its dates from a wrong clock, and is due."""
    query = f"{_CARDS} AND (due <= ? OR seen > date(?, '+1 day')) ORDER BY due, rowid"
    return database.checked(card_from, query, player, today.isoformat(), today.isoformat())


def waiting(database: Database, player: str, today: date) -> Waiting:
    """The cards that are due by tomorrow."""
    query = "SELECT own, tactic != '' AND deck = '' FROM cards WHERE player = ? AND due <= date(?, '+1 day')"
    rows = database.read(query, player, today.isoformat())
    boards = [own == 1 for own, is_built_in in rows if not is_built_in]
    return _counted(boards)._replace(tactics=len(rows) - len(boards))


def _counted(own: Sequence[bool]) -> Waiting:
    return Waiting(sum(own), len(own) - sum(own))


def card(database: Database, player: str, fen: str) -> Card | None:
    return next(iter(database.checked(card_from, f"{_CARDS} AND position = ?", player, fen)), None)


def replace_card(connection: sqlite3.Connection, player: str, fen: str, new: Card | None) -> None:
    connection.execute("DELETE FROM cards WHERE player = ? AND position = ?", (player, fen))
    if new:
        row = (
            player,
            *new[:4],
            new.seen.isoformat(),
            new.due.isoformat(),
            int(new.own),
            new.deck,
            new.source,
            rules_format.encode(Rules(presentation=new.step), tactic=new.tactic) if new.tactic else "",
        )
        connection.execute("INSERT INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
        connection.execute(
            """DELETE FROM cards WHERE rowid IN (
                SELECT rowid FROM cards WHERE player = ? ORDER BY own DESC, rowid DESC LIMIT -1 OFFSET ?)""",
            (player, KEPT_CARDS),
        )


def share(connection: sqlite3.Connection, receiver: str, giver: str) -> None:
    """Where both have a card, a day's try or a place, leave the receiver only what is further on."""
    last_played = "(SELECT max(turn_ms) FROM rounds WHERE player = {0}.player AND position = {0}.position)"
    for table, key, measure in (
        ("cards", "position", f"({{0}}.seen, coalesce({last_played}, 0))"),
        ("dailies", "day", "({0}.round != '')"),
        ("places", "pile", "{0}.place"),
    ):
        connection.execute(
            f"""DELETE FROM {table} WHERE player = ? AND EXISTS (
                SELECT 1 FROM {table} AS theirs WHERE theirs.player = ? AND theirs.{key} = {table}.{key}
                AND {measure.format("theirs")} > {measure.format(table)})""",
            (receiver, giver),
        )


def reviews_on(database: Database, player: str, day: date) -> Waiting:
    def is_own(row: Sequence[Any]) -> bool:
        return rules_format.decode(rules_format.checked_text(row[0])).own

    query = "SELECT rules FROM rounds WHERE is_review AND player = ? AND day = ?"
    return _counted(database.checked(is_own, query, player, day.isoformat()))


def daily_from(row: Sequence[Any]) -> tuple[date, str]:
    return checks.day(row[0]), checks.text(row[1], "a round's id")


def use_daily(connection: sqlite3.Connection, player: str, day: date, round_id: str = "") -> None:
    """Use up the day's try, and later name its round. The first round named stays."""
    connection.execute(
        """INSERT INTO dailies VALUES (?, ?, ?)
            ON CONFLICT (player, day) DO UPDATE SET round = excluded.round WHERE round = ''""",
        (player, day.isoformat(), round_id),
    )


def return_daily(connection: sqlite3.Connection, player: str, day: date) -> None:
    connection.execute(
        "DELETE FROM dailies WHERE player = ? AND day = ? AND round = ''", (player, day.isoformat())
    )


def dailies(database: Database, player: str, since: date) -> dict[date, str]:
    """The round of each try; empty where the game was closed in mid-round."""
    query = "SELECT day, round FROM dailies WHERE player = ? AND day >= ?"
    return dict(database.checked(lambda row: (checks.day(row[0]), row[1]), query, player, since.isoformat()))


def place_from(row: Sequence[Any]) -> tuple[str, int]:
    return checks.text(row[0], "a pile"), checks.whole(row[1], "a place")


def places(database: Database, player: str) -> dict[str, int]:
    """How far the player has come in the pack and in each deck."""
    rows = database.read("SELECT pile, place FROM places WHERE player = ?", player)
    return {pile: max(0, place) for pile, place in rows if isinstance(place, int)}


def keep_place(
    connection: sqlite3.Connection, player: str, pile: str, place: int, only_forward: bool = False
) -> None:
    connection.execute(
        """INSERT INTO places VALUES (?, ?, ?)
            ON CONFLICT (player, pile) DO UPDATE SET place = excluded.place
            WHERE NOT ? OR excluded.place > place""",
        (player, pile, place, only_forward),
    )


def forget_places(connection: sqlite3.Connection, deck: str) -> None:
    connection.execute("DELETE FROM places WHERE pile LIKE ?", (f"{deck} %",))


def move_places(connection: sqlite3.Connection, deck: str, new_deck: str) -> None:
    query = "UPDATE OR REPLACE places SET pile = ? || substr(pile, ?) WHERE pile LIKE ?"
    connection.execute(query, (new_deck, len(deck) + 1, f"{deck} %"))


def recalled_from(row: Sequence[Any]) -> Recalled:
    return Recalled(*(checks.number(mean, "a test result", -64, 64) for mean in row))


def memory_test_from(row: Sequence[Any]) -> tuple[str, int, Recalled]:
    """The id, time and result in a whole row of `tests`."""
    return checks.text(row[0], "an id"), checks.whole(row[2], "played_ms"), recalled_from(row[3:])


def add_test(
    connection: sqlite3.Connection, identity: str, player: str, played_ms: int, result: Recalled
) -> None:
    connection.execute(
        "INSERT OR IGNORE INTO tests VALUES (?, ?, ?, ?, ?)", (identity, player, played_ms, *result)
    )
