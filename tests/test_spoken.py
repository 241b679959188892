import shutil
import subprocess

import chess
import pytest

from game import spoken
from game.i18n import languages, translator
from game.logic.position.fen import placement_of
from game.system.speech import duration_ms
from tools.hear_squares import missed

EN = translator("en")
VOICES = {"zh": "cmn-latn-pinyin", "pt": "pt-br"}
needs_espeak = pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")


def phonemes(code, lines):
    command = ["espeak-ng", "-q", "-x", "-v", VOICES.get(code, code)]
    said = subprocess.run(command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=True)
    return [line.strip() for line in said.stdout.splitlines() if line.strip()]


def test_a_position_goes_from_white_to_black_and_from_king_to_pawns():
    assert spoken.position(EN, placement_of("1n2k3/7p/8/8/8/P7/1P6/R1BQK1NR")) == (
        "White: King Echo one. Queen Delta one. Rooks Alpha one, Hotel one. Bishop Charlie one. "
        "Knight Golf one. Pawns Alpha three, Boston two. "
        "Black: King Echo eight. Knight Boston eight. Pawn Hotel seven."
    )


@pytest.mark.parametrize(
    ("code", "san", "words"),
    [
        ("en", "Nbxd7+", "Knight Boston, takes Delta seven, check"),
        ("en", "bxa8=B#", "Boston, takes Alpha eight Bishop, checkmate"),
        ("en", "O-O-O+", "castles queenside, check"),
        ("de", "O-O", "kurze Rochade"),
        ("ru", "Nf3", "Конь эф три"),
    ],
)
def test_a_move_is_said_as_players_say_it(code, san, words):
    assert spoken.notation(translator(code), san) == words


def test_a_square_with_the_wrong_piece_is_both_missed_and_wrong():
    original, attempt = {chess.E1: "K", chess.A2: "p"}, {chess.E1: "K", chess.A2: "P"}
    assert spoken.mistakes(EN, original, attempt) == [
        "Missed: black pawn Alpha two",
        "Wrong: white pawn Alpha two",
    ]
    assert spoken.mistakes(EN, original, original) == []


@needs_espeak
@pytest.mark.parametrize("code", languages())
def test_espeak_says_each_square_differently_and_in_the_language(code):
    said = phonemes(code, [spoken.square(translator(code), at) for at in chess.SQUARES])
    assert len(said) == len(set(said)) == 64
    assert [each for each in said if "(" in each] == []  # "(en)" is a change of language


@needs_espeak
@pytest.mark.parametrize("code", [code for code in languages() if code != "ja"])
def test_the_estimate_of_a_positions_length_is_near_enough_for_its_clock(code):
    words = spoken.position(translator(code), placement_of(chess.STARTING_FEN))
    command = ["espeak-ng", "--stdout", "-v", VOICES.get(code, code), words]
    sound = subprocess.run(command, capture_output=True, check=True).stdout
    assert len(sound) / 44.1 <= duration_ms(words, 100) * 1.25


def test_the_speech_trial_counts_only_whole_names_in_their_turn():
    names = ["a1", "b2", "e4", "f6"]
    assert missed(names, "A1, b two. E4F6") == []
    assert missed(["Golf four", "Echo six"], "Golf IV, Echo IV") == ["Echo six"]
    assert missed(names, "V1, B3, E4") == ["a1", "b2", "f6"]
