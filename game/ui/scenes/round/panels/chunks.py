"""The names of the chunks, and which were held."""

from collections.abc import Sequence

from game.i18n import Translator
from game.logic.position.chunks import Chunk
from game.logic.position.fen import Placement
from game.ui import theme
from game.ui.board.outlines import draw_number
from game.ui.engine.layout import Box
from game.ui.engine.view import View


def chunk_list(
    view: View, box: Box, tr: Translator, chunks: Sequence[Chunk], original: Placement, attempt: Placement
) -> None:
    columns = 1 if len(chunks) * 31 <= box.h else 3 if box.w >= 700 else 2
    rows = -(-len(chunks) // columns)
    cells = [cell for column in box.centred(h=48 * rows).columns(columns, 12) for cell in column.rows(rows)]
    for index, (chunk, cell) in enumerate(zip(chunks, cells, strict=False)):
        part, whole = chunk.held(original, attempt), len(chunk.squares)
        badge, words = cell.cut_left(28, 6)
        count, name = words.cut_right(34, 2)
        draw_number(view, badge, index)
        view.text(name, tr(f"chunk.{chunk.kind}"), wrap=True)
        colour = theme.GOOD if part == whole else theme.BAD
        view.text(count, f"{part}/{whole}", colour=colour, bold=True, align="right")
