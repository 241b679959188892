"""The shared database's tables, as the steps that build them."""

from game.storage.shared.fact_format import MAX_BODY

_TOO_OLD = (
    "this group now erases removed names, which Chess Memory 1.1 cannot: "
    "update this machine to 2.0 or later; its scores are kept and will be sent then"
)
MIGRATIONS = (
    f"""CREATE TABLE chess_memory_facts (
        place bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        token uuid NOT NULL DEFAULT gen_random_uuid(),
        id text NOT NULL UNIQUE CHECK (length(id) <= 100),
        kind text NOT NULL CHECK (length(kind) <= 100),
        at bigint NOT NULL,
        body text NOT NULL CHECK (length(body) <= {MAX_BODY}))""",
    # 1.1 would keep every name for good. Where it looks for the facts, it finds why it is refused.
    f"""ALTER TABLE chess_memory_facts RENAME TO chess_memory_ledger;
    CREATE FUNCTION chess_memory_too_old()
        RETURNS TABLE (place bigint, token uuid, id text, kind text, at bigint, body text)
        LANGUAGE plpgsql AS $body$ BEGIN RAISE '{_TOO_OLD}'; END $body$;
    CREATE VIEW chess_memory_facts AS SELECT * FROM chess_memory_too_old();
    CREATE TABLE chess_memory_group (id text NOT NULL CHECK (length(id) <= 100))""",
)
"""Machines of an earlier version go on using the tables, so a step only adds, or else refuses them."""
