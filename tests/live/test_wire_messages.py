"""What a page may say, and what one without the code is told."""

import json
from typing import get_args

import chess
import pytest

from game.i18n import languages, translator
from game.live.wire import messages
from game.live.wire.messages import Hello, Input, MalformedError, PieceDragged, Ping, read
from game.spoken import piece_names

HELLO = {"type": "hello", "token": "", "code": "123456", "languages": ["th", "pt-BR", "de"]}
TAP = {"type": "input", "serial": 1, "turn": 2, "do": "tap", "square": "e4"}
HEAD = {"type": "input", "serial": 1, "turn": 2}


def test_sound_messages_are_read():
    assert read(json.dumps(HELLO)) == Hello("", "123456", "pt")
    assert read(json.dumps({**HELLO, "code": "１2", "languages": []})) == Hello("", "?2", "en")
    assert isinstance(read('{"type": "ping"}'), Ping)
    dragged = read(json.dumps({**HEAD, "do": "drag", "from": "a1", "to": ""}))
    assert dragged == Input(1, 2, PieceDragged(chess.A1, None))


@pytest.mark.parametrize(
    "said",
    [
        [],
        None,
        {"type": "ping", "more": 1},
        {**HELLO, "code": 123456},
        {**HELLO, "token": "\ud800"},
        {**HELLO, "token": "x" * 257},
        {**HELLO, "languages": "de"},
        {**HELLO, "languages": ["de", None]},
        {**HELLO, "languages": ["de"] * 11},
        *({**TAP, "serial": serial} for serial in (True, 1.0, -1, "1", 2**53, None)),
        *({**TAP, "square": square} for square in ("e9", "", 28, ["e4"])),
        {**TAP, "do": ["tap"]},
        {**TAP, "piece": "K"},
        {**HEAD, "do": "tap"},
        *({**HEAD, "do": "pick", "piece": piece} for piece in ("", "KQ", "x")),
        {**HEAD, "do": "slide", "key": "pieces", "value": float("nan")},
    ],
)
def test_a_wrong_field_is_refused(said):
    with pytest.raises(MalformedError):
        read(json.dumps(said))


@pytest.mark.parametrize(
    "frame", ["", "{", "[" * 2000, b'{"type":"ping"}', '{"type":"ping"}' + " " * 2048], ids=len
)
def test_a_wrong_frame_is_refused(frame):
    with pytest.raises(MalformedError):
        read(frame)


def test_the_code_screen_tells_nothing_of_a_room():
    field = {"kind": "code", "label": "Type the room's code", "digits": 6, "submit": "Join"}
    assert json.loads(messages.code_screen("en", wrong=True)) == {
        **{"type": "screen", "name": "code", "lang": "en", "turn": 0, "ack": 0, "title": field["label"]},
        **{"top": [], "board": None, "actions": [], "dialog": None},
        "body": [
            {"kind": "heading", "text": "Chess Memory", "size": "title"},
            {**field, "error": "That is not the code."},
        ],
    }


@pytest.mark.parametrize("language", languages())
def test_each_refusal_and_each_piece_has_its_own_words(language):
    reasons = get_args(messages.Reason)
    assert len({json.loads(messages.refusal(reason, language))["text"] for reason in reasons}) == len(reasons)
    tr = translator(language)
    assert len(set(piece_names(tr).values())) == 12
    assert tr("piece.rook").lower() in piece_names(tr)["r"].lower()
