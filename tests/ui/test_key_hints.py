import pytest

from game.config.file import parse_config
from game.i18n import languages, translator
from game.ui.shell.key_hints import key_hint


def hint(bindings, key, code="en"):
    return key_hint(translator(code), parse_config(f"[bindings]\n{bindings}".encode()).bindings, key)


@pytest.mark.parametrize("code", languages())
def test_a_moved_function_key_goes_by_its_new_name(code):
    for key, new in (("reader.keys", "F3"), ("ear.keys_place", "F3"), ("speech.key", "F1")):
        [text] = hint('read_screen = "key:f3"\nspeak = "key:f1"', key, code)
        assert new in text and text != translator(code)(key)


def test_other_keys_that_have_moved_or_gone_are_told():
    assert hint('back = "key:tab"', "reader.keys")[1:] == [
        "Use Tab instead of Escape. Tab does not do that here."
    ]
    assert hint('back = ["key:q", "key:escape"]', "reader.keys")[1:] == []
    assert hint('speak = "pad:y"', "speech.key") == []
