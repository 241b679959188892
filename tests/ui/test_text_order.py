import pygame
import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from game.i18n import translator
from game.typesetting.text_order import left_to_right
from game.ui.engine import fonts

ALEF, BET, GIMEL = "אבג"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Åse (12)", "Åse (12)"),
        (f"{ALEF}{BET} 12", f"12 {BET}{ALEF}"),
        (f"12 {ALEF}{BET}", f"{BET}{ALEF} 12"),
        (f"{ALEF}{BET} (12)", f"(12) {BET}{ALEF}"),
        (f"{ALEF} [({BET})] {GIMEL}", f"{GIMEL} [({BET})] {ALEF}"),
        (f"{ALEF} Dan (x)", f"Dan (x) {ALEF}"),
        (f"Go (on), {ALEF}{BET} (2)!", f"Go (on), (2) {BET}{ALEF}!"),
        (f"{ALEF}:)", f"(:{ALEF}"),
        ("\u0628\u0627 \u0661\u0662", "\u0661\u0662 \u0627\u0628"),
    ],
)
def test_digits_and_brackets_keep_their_order(typed, shown):
    assert left_to_right(typed) == shown


@given(st.text(f"{ALEF}{BET}\u0628ab12 ().", max_size=12))
def test_finding_the_brackets_to_mirror_moves_nothing(line):
    assert left_to_right(line).replace(")", "(") == get_display(line).replace(")", "(")


def test_a_name_does_not_turn_the_sentence_round_it():
    tr = translator("en")
    assert left_to_right(tr("notice.error", file=f"{ALEF}{BET} 2")) == tr("notice.error", file="@").replace(
        "@", f"2 {BET}{ALEF}"
    )


@pytest.mark.parametrize("name", [f"{ALEF}\u05b8{BET}", "\u0645\u062d\u0645\u062f"])
def test_a_name_is_drawn_whole_to_the_right_of_its_number(name):
    pygame.font.init()
    line, alone, number = (fonts.render(text, 40, False, "white") for text in (f"{name} (12)", name, "(12) "))
    parts = [line.subsurface(number.get_rect()), line.subsurface(alone.get_rect(right=line.width))]
    assert [pygame.image.tobytes(part, "RGBA") for part in parts] == [
        pygame.image.tobytes(part, "RGBA") for part in (number, alone)
    ]
