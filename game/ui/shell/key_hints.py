"""The texts that name keys, made true to the config's bindings."""

import re

from game.config.bindings import DEFAULT_BINDINGS, STEERING, Action, Bindings
from game.i18n import Translator

_COMMON = (Action.MAIN, Action.BACK, Action.NEXT_CONTROL, *STEERING)
_NAMED = {
    "help.keys.text": (*_COMMON, Action.FULLSCREEN),
    "reader.keys": (*_COMMON, Action.READ_SCREEN),
    "ear.keys_place": (Action.MAIN, Action.READ_SCREEN),
    "ear.keys_move": (Action.MAIN,),
    "speech.key": (Action.SPEAK,),
}
"""The actions whose first default key each text names."""
_FUNCTION_KEY = re.compile(r"F\d+")


def _label(name: str) -> str:
    return name.removeprefix("key:").replace("return", "enter").title()


def key_hint(tr: Translator, bindings: Bindings, text_key: str) -> list[str]:
    """The lines of a text, and one more if keys that it names have been moved."""
    text, moved = tr(text_key), {}
    for action in _NAMED.get(text_key, ()):
        if (usual := DEFAULT_BINDINGS[action][0]) not in bindings[action]:
            keys = (_label(name) for name in bindings[action] if name.startswith("key:"))
            moved[_label(usual)] = next(keys, "")
    if text_key == "speech.key" and "" in moved.values():
        return []
    # Only the function keys are written alike in every language.
    text = _FUNCTION_KEY.sub(lambda found: moved.get(found[0]) or found[0], text)
    changes = [
        tr("keys.instead", new=new, usual=usual) if new else tr("keys.without", usual=usual)
        for usual, new in moved.items()
        if not (new and _FUNCTION_KEY.fullmatch(usual))
    ]
    return text.split("\n") + [" ".join(changes)] * bool(changes)
