"""Bytes as text, and what an import says of their encoding."""

import io

import pytest

from game.importing.text import Decoder
from tests.importing.test_containers import A, B, held
from tests.support.lines import await_import
from tests.support.packing import WORKBOOKS, zipped

TEXTS = {
    "cp1250": "Białe zaczynają|Wojtaszek, Radosław|Dvořák|Bílý na tahu vyhrává, černý ne|Gligorić"
    "|Ftáčnik|Łódź"
    "|Zapamiętaj pozycję|Świercz|Końcówka|Erdős|Şubă|Věž a pěšec"
    "|Ljubojević – Ivanišević|Ľubomír|Plzeň"
    "|Mat w dwóch posunięciach|Następna runda|Zamknij grę|Dziś: mat"
    "|Lépés előtt, győzelem|Mată regele, câştigă",
    "cp1251": "Белые начинают|Таль|Мат в 2 хода|Іванчук|1. e4 e5 2. Кf3 Кc6|Рёв|ОК"
    "|Фишер – Spassky, Reykjavik",
    "cp1252": "Bjørn Sæther|Åse|Tromsø|Høiberg, Bøe|Hübner, Weiß|Problème à résoudre|Muñoz ¿Qué?"
    "|São João|Ecrã|Numèric|Posições"
    "|Jóhann Þórhallsson, Friðrik|Cœur|È così, più"
    "|Nf3² ½–½ ¹Bb5 e4³|“£5” nº 3|Même pièce|Ångström|Hvit går på|Niccolò",
    "cp1254": "Beyaz oynar ve kazanır|Şahin|Yağız Kaan Erdoğmuş|İki hamlede mat, beyaz başlar",
    "gbk": "白先胜|王伟|丁立人，侯逸凡|白方先走，两步杀",
    "shift_jis": "白番で勝ち|羽生善治|田中さくら|白先、二手でメイト",
    "cp949": "백 차례|두 수 만에 메이트",
}
TOO_SHORT_TO_GUESS = ("Рёв", "ОК", "Høiberg, Bøe", "Ecrã", "Nf3² ½–½ ¹Bb5 e4³", "“£5” nº 3", "Şahin")


def decoded(content, encoding=None):
    with Decoder(encoding).open(io.BytesIO(content)) as file:
        return file.read()


@pytest.mark.parametrize(
    ("encoding", "text"),
    [(name, text) for name, texts in TEXTS.items() for text in [*texts.split("|"), texts]],
)
def test_code_pages(encoding, text):
    given = encoding if text in TOO_SHORT_TO_GUESS else None
    assert decoded(f"{A} {text}".encode(encoding), given) == f"{A} {text}"


@pytest.mark.parametrize("word", ["юя", "яю", "п»ї"])
def test_a_word_in_a_line_is_no_byte_order_mark(word):
    text = f"{A} {word} белые начинают и выигрывают"
    assert decoded(text.encode("cp1251")) == decoded(text.encode("cp1251"), "cp1251") == text


@pytest.mark.parametrize("encoding", TEXTS)
@pytest.mark.parametrize("end", ["\n", "\r"])
def test_words_far_into_a_file_and_across_blocks(encoding, end):
    text = f"{A}\n" * 4000 + f"{B} {TEXTS[encoding]}\n" * 2000
    assert decoded(text.replace("\n", end).encode(encoding)) == text


@pytest.mark.parametrize("shift", range(9))
def test_utf8_stays_whole_across_blocks_and_beside_another_encoding(shift):
    text = " " * shift + "я€😀" * 40_000 + "\nÅse\n"
    assert decoded(text.encode() + "Белые".encode("cp1251")) == f"{text}Белые"


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("gbk", "GB18030"),
        ("shift_jis", "Shift-JIS"),
        ("cp1254", "Windows-1254"),
        ("utf-16", ""),
        ("utf-8", ""),
    ],
)
def test_the_summary_names_what_is_not_unicode(run, tmp_path, encoding, name):
    text = TEXTS.get(encoding, "Åse").split("|")[-1]
    (tmp_path / "a").write_text(f"{A} {text}", encoding)
    summary = f"a: 1 added, 0 already there, 0 reported{name and f', read as {name}'}\n"
    assert (run("import", tmp_path / "a"), held(tmp_path)[0].source) == ((0, summary, ""), text)


@pytest.mark.parametrize(
    ("saved", "given", "end"),
    [
        ("cp1251", "Windows-1251", "read as Windows-1251\n"),
        ("koi8-r", "KOI8-R", "read as koi8-r\n"),
        ("utf-16-le", "utf-16", "reported\n"),
        ("utf-16", "cp1252", "reported\n"),
        ("utf-8-sig", "cp1252", "reported\n"),
    ],
)
def test_a_given_encoding_yields_only_to_a_byte_order_mark(run, tmp_path, saved, given, end):
    (tmp_path / "a").write_text(f"{A} Рёв", saved)
    assert run("import", tmp_path / "a", "--encoding", given)[1].endswith(end)
    assert held(tmp_path)[0].source == "Рёв"


@pytest.mark.parametrize("kind", WORKBOOKS)
def test_a_given_encoding_reaches_into_an_archive_but_not_into_a_workbook(run, tmp_path, kind):
    members = {"a": f"{A} Рёв".encode("cp1251"), "b": WORKBOOKS[kind]({"S": [["Åse", B]]})}
    (tmp_path / "a").write_bytes(zipped(members))
    run("import", tmp_path / "a", "--encoding", "cp1251")
    assert [position.source for position in held(tmp_path)] == ["Рёв", "Åse"]


@pytest.mark.parametrize("name", ["norsk", "hex", "rot13", "idna", ""])
def test_an_unknown_encoding_is_refused(run, tmp_path, name):
    status, _, err = run("import", tmp_path / "a", "--encoding", name)
    assert (status, f"{name!r} is not a known encoding" in err) == (2, True)


@pytest.mark.parametrize(("encoding", "noted"), [("cp1252", True), ("utf-8", False)])
def test_checking_a_config_names_its_code_page(run, tmp_path, encoding, noted):
    (tmp_path / "a.toml").write_text('title = "Sjakk på museet"', encoding)
    assert ("note: read as Windows-1252" in run("config", "--check", tmp_path / "a.toml")[1]) == noted


def test_the_game_names_the_encoding(game, tmp_path):
    (tmp_path / "a.txt").write_text(f"{A} 白方先走，两步杀", "gbk")
    game.drop(tmp_path / "a.txt")
    await_import(game)
    assert "Read as GB18030." in " ".join(game.texts)
