"""Puts a line that holds Arabic or Hebrew in the order in which it is drawn."""

import re

from bidi import get_display
from bidi.mirror import MIRRORED

from game.i18n import has_right_to_left

_TAG = "\u034f"
"""An invisible mark, which takes the direction of the character that it follows."""
_ISOLATES = re.compile("[\u2066-\u2069]")


def left_to_right(line: str) -> str:
    """The characters from left to right by Unicode's bidirectional algorithm, with brackets mirrored."""
    if not has_right_to_left(line):
        return _ISOLATES.sub("", line)
    # The library neither mirrors nor tells what it reversed. A tag that ends up before its bracket does.
    tagged = "".join(sign + _TAG if sign in MIRRORED else sign for sign in line.replace(_TAG, ""))
    shown = iter(_ISOLATES.sub("", str(get_display(tagged))))
    ordered = []
    for sign in shown:
        if sign == _TAG:
            bracket = next(shown, "")
            ordered.append(MIRRORED.get(bracket, bracket))
        else:
            ordered.append(sign)
            if sign in MIRRORED:
                next(shown, "")
    return "".join(ordered)
