"""A position with its source: a label, and the comment of whoever wrote the file."""

from typing import NamedTuple

from game.logic.players.names import plain_line

MAX_LABEL_LENGTH, MAX_COMMENT_LENGTH = 200, 400
_COMMENT_OPENS = " — “"
MAX_SOURCE_LENGTH = MAX_LABEL_LENGTH + len(_COMMENT_OPENS) + MAX_COMMENT_LENGTH + 1


class Sourced(NamedTuple):
    """A position, and where it comes from."""

    fen: str
    source: str


def with_comment(label: str, comment: str) -> str:
    """A source that ends in the author's comment on the position, if there is one."""
    label = plain_line(label, MAX_LABEL_LENGTH).replace(_COMMENT_OPENS, ' "')
    return joined_source(label, plain_line(comment, MAX_COMMENT_LENGTH))


def joined_source(label: str, comment: str) -> str:
    return f"{label}{_COMMENT_OPENS}{comment}”" if comment else label


def with_later_source(first: Sourced, later: Sourced) -> Sourced:
    """One position that was met twice, with all that its authors say of it."""
    (label, comment), (later_label, later_comment) = source_parts(first.source), source_parts(later.source)
    if not later_comment:
        return first if first.source else first._replace(source=later.source)
    if not comment:
        # The comment goes with the later one's label and move number.
        return later._replace(source=with_comment(later_label or label, later_comment))
    remarks = dict.fromkeys(f"{comment} | {later_comment}".split(" | "))
    return first._replace(source=with_comment(label or later_label, " | ".join(remarks)))


def with_label(source: str, label: str) -> str:
    """The source, with this label if it has none."""
    own, comment = source_parts(source)
    return source if own else with_comment(label, comment)


def source_parts(source: str) -> tuple[str, str]:
    """Its label and its comment."""
    label, _, comment = source.partition(_COMMENT_OPENS)
    return label, comment.removesuffix("”")


def caption_of(source: str) -> str:
    """Its comment, or for want of one the label that it came with."""
    label, comment = source_parts(source)
    return comment or label
