"""Worksheets, which fold down the middle, and their answer key."""

from collections.abc import Iterator, Sequence

from game.club.coach.exercises import PaperBoard
from game.logic.position.fen import count_pieces
from game.logic.position.moves import MoveLine, figurines
from game.printing.orders import ON_A_KEY_PAGE, ON_A_WORKSHEET
from game.printing.parts import blank, diagram, heading
from game.printing.press import BLACK, DARK, MARGIN, POINT, WHITE, PrintingPress
from game.typesetting.box import Box

_GUTTER = 16


def _batches(exercises: Sequence[PaperBoard], size: int) -> list[Sequence[PaperBoard]]:
    return [exercises[start : start + size] for start in range(0, len(exercises), size)]


def add_worksheets(press: PrintingPress, subject: str, exercises: Sequence[PaperBoard]) -> None:
    """No caption is printed here: it may name the answer."""
    tr, batches = press.tr, _batches(exercises, ON_A_WORKSHEET)
    for number, batch in enumerate(batches, 1):
        page = press.page(tr("print.worksheets") if number == 1 else "")
        middle = page.x + page.w / 2
        press.line((middle, MARGIN / 2), (middle, page.bottom + MARGIN / 2), ink=DARK, dash=1.5)
        head, body = page.moved(0, -2).cut_top(24, 2)
        _introduce(press, *head.columns(2, _GUTTER))
        for exercise, row in zip(batch, body.rows(ON_A_WORKSHEET), strict=False):
            _exercise(press, exercise, *row.columns(2, _GUTTER))
        left, right = page.cut_bottom(3)[0].moved(0, 2).columns(2, _GUTTER)
        press.text(left, subject, 8, DARK)
        press.text(right, f"{number} / {len(batches)}", 8, DARK, align="right")


def _introduce(press: PrintingPress, left: Box, right: Box) -> None:
    tr = press.tr
    title, advice = left.cut_top(10, 1)
    knight, words = title.cut_left(10, 1.5)
    press.piece(knight, "n")
    press.text(words, tr("app.title"), 17, bold=True)
    press.text(advice, tr("paper.study"), 9, DARK, wrap=True)
    name, rest = right.cut_top(8, 1.5)
    blank(press, name, tr("class.name"), 10)
    legend, advice = rest.cut_bottom(6)
    press.text(advice, tr("paper.recall"), 9, DARK, wrap=True)
    letters = [*tr("language.pieces").split(), tr("paper.pawn")]
    for piece, letter, cell in zip("KQRBNP", letters, legend.columns(6), strict=True):
        picture, words = cell.cut_left(6, 0.5)
        press.piece(picture, piece)
        press.text(words, letter, 10, bold=True)


def _exercise(press: PrintingPress, exercise: PaperBoard, left: Box, right: Box) -> None:
    tr, side = press.tr, min(left.w - 8, left.h - 14)
    for half, fen in ((left, exercise.fen), (right, "")):
        line, board = half.centred(w=side).moved(2, 0).cut_top(7, 1.2)
        diagram(press, board.cut_top(side)[0], fen)
        line = _numbered(press, line, exercise.number)
        if fen:
            _side_to_move(press, line, fen)
            continue
        score, move = line.cut_right(15, 2)
        press.frame(score.inset(0, 0.3), 0.2, DARK, 1.2)
        press.text(score.inset(1.5, 0), f"/ {count_pieces(exercise.fen)}", 10, align="right")
        if exercise.asks_move:
            label, answer = move.cut_left(15, 0.5)
            press.text(label, tr("paper.move"), 7.5, wrap=True)
            press.rule(answer.inset(0, 0.3))
        else:
            press.text(move, tr("result.correct"), 9, align="right")


def _numbered(press: PrintingPress, line: Box, number: int) -> Box:
    """Draw an exercise's number, and return the rest of the line."""
    place, rest = line.cut_left(press.width(str(number), 13, True) + 0.1, 3)
    press.text(place, str(number), 13, bold=True)
    return rest


def _side_to_move(press: PrintingPress, line: Box, fen: str, size: float = 9) -> None:
    white = fen.split()[1] == "w"
    mark, words = line.cut_right(3.2, 1.5)
    press.disc(mark, WHITE if white else BLACK, 0.3)
    press.text(words, press.tr("source.white" if white else "source.black"), size, align="right")


def add_answer_key(press: PrintingPress, subject: str, exercises: Sequence[PaperBoard]) -> None:
    tr, batches = press.tr, _batches(exercises, ON_A_KEY_PAGE)
    for number, batch in enumerate(batches, 1):
        page = press.page(tr("paper.key") if number == 1 else "")
        body = heading(press, page, tr("paper.key"), subject, f"{number} / {len(batches)}")
        for exercise, cell in zip(batch, body.grid(3, 3, 2), strict=False):
            side = cell.h - 31
            cell = cell.cut_right(cell.w - 4)[0]
            line, rest = cell.cut_top(6, 0.6)
            board, notes = rest.cut_top(side, 5)
            _side_to_move(press, _numbered(press, line._replace(w=side), exercise.number), exercise.fen, 8)
            diagram(press, board._replace(w=side), exercise.fen, 6.5)
            notes = notes._replace(w=notes.w - 2)
            if exercise.caption:
                lines = 1 if press.width(exercise.caption, 8) <= notes.w else 2 if exercise.solution else 4
                caption, notes = notes.cut_top(3.7 * lines, 0.4)
                press.text(caption, exercise.caption, 8, DARK, wrap=True)
            if exercise.solution:
                _solution(press, notes, exercise.solution)


def _moves(solution: MoveLine) -> Iterator[list[tuple[str, bool]]]:
    """Each move in parts, as `figurines` gives them, after its number if it needs one."""
    for index, ply in enumerate(solution.plies):
        label = f"{ply.number - solution.plies[0].number + 1}{'.' if ply.white else '…'}"
        yield [(label, False)] * (ply.white or not index) + figurines(ply.san, ply.white)


def _solution(press: PrintingPress, box: Box, solution: MoveLine) -> None:
    """The moves with figurines, which read the same in every language. A long line ends with dots."""
    size = 9 if len(solution.moves) <= 9 else 7
    em = size * POINT * 1.25
    x, y = box.x, box.y
    for move in _moves(solution):
        widths = [em if is_piece else press.width(part, size, True) + 0.01 for part, is_piece in move]
        if x + sum(widths) > box.right - em:
            if y + 2 * em > box.bottom:
                press.text(Box(x, y, em, em), "…", size, bold=True)
                return
            x, y = box.x, y + em
        for (part, is_piece), width in zip(move, widths, strict=True):
            if is_piece:
                press.piece(Box(x, y - 0.1 * em, em, em), part)
            else:
                press.text(Box(x, y, width, em), part, size, bold=True)
            x += width
        x += em / 3
