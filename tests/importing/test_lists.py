import io
import itertools
import json
from urllib.parse import quote

import pytest

from game.importing.reader import read_text
from game.storage.decks.decks import DeckError
from tests.importing.test_import import GAME, LINES, PUZZLE, PUZZLE_HEADER, RUY, boards, read

A, B, C = FENS = (
    "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1",
    "4k3/8/r7/3KP3/8/8/8/7R b - - 0 1",
    "8/8/4k3/8/2N5/4K3/3n4/8 w - - 0 1",
)
a, b, c = BOARDS = [fen.split()[0] for fen in FENS]


def link(fen):
    return "https://lichess.org/analysis/" + fen.replace(" ", "_")


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\0\n{B}\0\0\r\n\0{C}\n\0",
        f"{a} {b} {c}",
        f"First {A}, then ({B}) and last {C}.",
        f"{link(A)} {link(B)},{link(C)}",
        f"1,{A},{link(A)}\n2,{B},{link(C)}",
        f"Name,Before,After\nx,{A},{B}\ny,,{C}",
        f"Name,FEN,Solution FEN\nx,{A},{B}\ny,{C},",
        f"Name,FEN\n#N/A,{A}\n#A1,{B}\n,{C}",
        f"Name;FEN\n; {A}\n% won;{B}\n-- none --;{C}",
        f"#A1 {A}\n#DIV/0!\t{B}\n\t{C}",
        f"Position,FEN string\n1,{A}\n2,{B}\n3,{C}",
        f"Nr;Stufen;Stellung\n1;2;{A}\n2;3;{B}\n3;1;{C}",
        f"Endgames, as FEN\n{A}\n{B}\n{C}",
        f"Endgames, as FEN\nby the coach\nNr,Stellung\n1,{A}\n2,{B}\n3,{C}",
        f"Endgames, as FEN\nLucena,{A}\nPhilidor,{B}\n{C}",
        f"Имя;Позиция\nа;{A}\nб;{B}\nИмя;Позиция\nв;{C}",
        f"Name,FEN\nx,{A}\nFEN,Theme,Name\n{B},y,z\n{C},y,z",
        f'Week 1;;\n;;\nName;FEN;\nx;{A};\n;;\n""\n-;-;-\ny;{B};\nz;{C};',
        f"FEN,Position\n{A},\n,{B}\n{C},",
        f"sep=;\nName;FEN\nx;{A}\n{B};y\nz;;{C}",
        f"| Name | FEN |\n|---|---|\n| x | `{A}` |\n| y | {B} |\n| z | [board]({link(C)}) |",
        f"<tr><td>{A}</td><td>{B}</td></tr>\n[fen]{c}[/fen]",
        f"{A}\n----------\n{B}\n{c.replace('N', 'S').replace('n', 's')}",
        "\n".join(board.replace("8", "1" * 8).replace("4", "1" * 4) for board in BOARDS),
        "\n".join([a.replace("/", " / "), b.replace("/", "\\"), c.replace("/", "/\u200b")]),
        f"https://example.org/board/{a}.png\nexample.org/?FEN={quote(B, safe='')}\n{link(quote(quote(C)))}",
        f'=HYPERLINK("{link(A)}";"open")\n<a href="{link(B)}">x</a>\n\'{C}',
        json.dumps(FENS),
        json.dumps(FENS, indent=1).replace("/", "\\/"),
        json.dumps({"count": 3, "all": [{"id": 1, "fen": fen, "tags": ["x"]} for fen in FENS]}, indent=2),
        "\n".join(json.dumps({"fen": fen, "url": "https://example.org/a/1/2/3/4"}) for fen in FENS),
        json.dumps(dict.fromkeys(FENS, 1)),
        json.dumps([{"fen": fen} for fen in FENS])[:-3],
        str([{"fen": fen} for fen in FENS]),
    ],
)
def test_every_position_is_found(text):
    assert boards(text) == BOARDS


@pytest.mark.parametrize(
    ("text", "source"),
    [
        (f'{a} w - - foo 3; id "Lucena";', "Lucena"),
        (f'{a} w - - noop; Bar "x, y"; c0 "Lucena";', "Lucena"),
        (f"{a} w - - ; id Lucena\0", "Lucena"),
        (f"{a} w - - xyz 12;", ""),
        (f"{A} ;D1 20 ;D2 400", ""),
        (f"{A} White wins; build a bridge", "White wins; build a bridge"),
        (f"Nr\tName\tStellung\n1\tLucena\t{A}\n2\tPhilidor\t{B}", "Lucena"),
        (f"Lucena; the bridge,{A}", "Lucena; the bridge"),
        (f"Lucena: {A} Philidor: {B}", "Lucena"),
        (f"{A} Lucena, {B} Philidor", "Lucena"),
        (json.dumps([{"fen": A, "level": "easy", "name": "Åse"}]), "Åse"),
        (json.dumps({"Lucena": A}), "Lucena"),
    ],
)
def test_the_source(text, source):
    assert read(text)[0][0] == (A, source)


def test_a_fen_with_a_cell_for_each_field():
    assert read("Philidor," + B.replace(" ", ",")) == ([(B, "Philidor")], [])
    assert read(f"{link(B)},w")[0][0].fen == B


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"// {B}\n{A}", "commented_out"),
        (f"{A} and {b[:-1]}", "bad_rank"),
        (f"{A},{b.replace('r', 'x')}", "bad_letter"),
        (f"{A}\n{c.replace('N', 'S')}", "bad_letter"),
        (f"Name,FEN,Theme\nStarting,,position\nx,{A}", "no_fen"),
        (f"Name,FEN\nx,{A}\nSteffen,to do", "no_fen"),
        (json.dumps([A, b[2:].replace("/8", "", 1)]), "bad_ranks"),
        (f"{A}\n{link('crazyhouse/' + B)}", "variant"),
    ],
)
def test_what_is_not_taken_is_reported(text, cause):
    positions, problems = read(text)
    assert [position.fen for position in positions] == [A]
    assert [problem.cause.key for problem in problems] == [f"import.{cause}"]


@pytest.mark.parametrize("game", [GAME, f"{RUY}\n"])
def test_lists_and_games_in_any_order(game):
    parts = (game, f"{A}\n#A1 {link(B)}\n", f"{PUZZLE_HEADER}\n{PUZZLE}\n")
    for order in itertools.permutations(parts):
        assert boards("".join(order)) == [board for part in order for board in boards(part)]


def test_a_game_after_a_long_list_and_a_list_after_many_games():
    assert boards(f"{A}\n" * 2100 + GAME)[2100:] == boards(GAME)
    assert boards(GAME + "% note\n" * 2100 + f"{A} {B}\n{link(C)}")[-3:] == BOARDS


@pytest.mark.parametrize("note", ["{{see\n{}\n}}", "{{ {} }}", "; {}\n", "\n; {}\n", "\n% {}\n"])
def test_a_fen_in_a_comment_does_not_end_its_game(note):
    positions, problems = read(GAME.replace("Nc6", f"Nc6 {note.format(A)}"))
    assert set(positions) >= set(read(GAME)[0])
    assert problems or A in dict(positions)


def test_a_game_in_json():
    assert boards(json.dumps({"games": [{"pgn": GAME, "fen": A}]})) == [*boards(GAME), a]


def test_the_limit_on_text_before_the_first_position_is_named():
    with pytest.raises(DeckError) as refusal:
        read("words\n" * 2001 + A)
    assert refusal.value.cause.key == "import.too_late"


class Trickle(io.RawIOBase):
    """Cannot seek, and gives a few bytes at a time."""

    def __init__(self, data):
        self.data = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self.data.readinto(memoryview(buffer)[:7])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_stream_that_cannot_seek(encoding):
    assert list(read_text(Trickle(f"{A} Åse".encode(encoding)))) == [(A, "Åse")]


@pytest.mark.parametrize("form", [*LINES.values(), "#A1,{fen}", "12. {fen}\r\n", '{{"fen": "{fen}"}}'])
def test_score_takes_what_a_line_may_hold(run, form):
    line = form.format(fen=C, board=c, link=C.replace(" ", "_"), query=quote(C, safe=""))
    assert run("score", line, line) == run("score", C, C)


def test_score_takes_one_position_and_an_empty_attempt(run):
    assert "one position, not 2" in run("score", f"{A} {B}", A)[2]
    assert "rank 1" in run("score", link(a[:-1]), A)[2]
    empty = "8/8/8/8/8/8/8/8"
    assert run("score", A, link(empty)) == run("score", A, empty)


EMPTY_CELLS = "," * 200_000


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        (f"Name{EMPTY_CELLS},PGN\nx{EMPTY_CELLS},{RUY}", RUY),
        (f"Name,FEN,Moves{EMPTY_CELLS},Note\n" + f"x,{A}\ny,{B}\n" * 500, f"{A}\n{B}\n" * 500),
    ],
    ids=["a game", "many short rows"],
)
def test_a_very_wide_table_gives_what_a_narrow_one_does(text, clean):
    assert boards(text) == boards(clean) != []
