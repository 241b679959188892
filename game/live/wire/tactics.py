"""A task's puzzle on a device: the move that is being marked, the board of discs, and the result."""

import chess

from game.i18n import Translator
from game.live.wire.blocks import DeviceScreen, Json, button, heading, text
from game.live.wire.boards import board, palette
from game.live.wire.messages import KeyPressed, SquareTapped, TilePicked, Touched
from game.live.wire.sight import MarkedMove
from game.logic.commands import Command, PickSquare, PlayMove, Skip
from game.logic.lines.entry import ENGLISH_LETTERS
from game.logic.position.fen import placement_of
from game.logic.position.moves import Ply
from game.logic.round.hand import PROMOTIONS, could_promote
from game.logic.round.record import RoundRecord
from game.logic.tactics.solving import Outcome, TacticView, Working, answer_marks
from game.wording import check_question, outcome_title


def touch_tactic(seen: TacticView, marked: MarkedMove, touched: Touched) -> tuple[MarkedMove, Command | None]:
    """What is marked after a touch, and its command. A wrong move is a miss, so a button confirms it."""
    origin, target, promotion = marked
    match touched:
        case KeyPressed("pass"):
            return MarkedMove(), Skip()
        case SquareTapped(square) if seen.question:
            return marked, PickSquare(square)
        case SquareTapped(square) if square == origin and target is None:
            return MarkedMove(), None
        case SquareTapped(square):
            is_first = origin is None or target is not None
            return MarkedMove(square) if is_first else MarkedMove(origin, square), None
        case TilePicked(letter) if letter.lower() in PROMOTIONS:
            return marked._replace(promotion=letter.lower()), None
        case KeyPressed("play") if origin is not None and target is not None:
            suffix = promotion * could_promote(origin, target, seen.white)
            return MarkedMove(), PlayMove(chess.Move(origin, target).uci() + suffix)
    return marked, None


def _written(tr: Translator, ply: Ply) -> str:
    letters = dict(zip(ENGLISH_LETTERS, tr("language.pieces").split(), strict=True))
    return "".join(letters.get(sign, sign) for sign in ply.san)


def _discs(tr: Translator, seen: TacticView, marked: MarkedMove, flipped: bool) -> Json:
    squares: dict[str, Json] = {}
    for square, white in seen.discs:
        name, side = chess.SQUARE_NAMES[square], "white" if white else "black"
        squares[name] = {"label": f"{name}, {tr(f'piece.{side}')}", "disc": side}
    ends = [square for square in marked[:2] if square is not None]
    for name in map(chess.square_name, ends):
        squares[name] = {"label": name, **squares.get(name, {}), "mark": "chosen"}
    reply = seen.plies[-2].ways[:1] if len(seen.plies) > 1 and not (ends or seen.question) else ()
    arrows = [(ends[0], ends[1])] if len(ends) == 2 else reply
    return {**board(tr, {}, flipped, "tap", arrows=arrows), "squares": squares}


def tactic_screen(tr: Translator, seen: TacticView, marked: MarkedMove, flipped: bool) -> DeviceScreen:
    discs, (origin, target, promotion) = _discs(tr, seen, marked, flipped), marked
    if asked := seen.question:
        title = check_question(tr, asked)
        picture: Json = {"kind": "emblem", "piece": asked.letter}
        body = [text(tr("tactics.check")), heading(title, "small"), picture]
        return DeviceScreen("piece_check", title, (), discs, body, [button("pass", tr("tactics.pass"))])
    title = tr("tactics.find")
    if len(seen.plies) > 1:
        title = tr("unit.labelled", label=tr("tactics.reply"), value=_written(tr, seen.plies[-2]))
    body = [text(tr("tactics.white" if seen.white else "tactics.black")), heading(title, "small")]
    if origin is not None and target is not None and could_promote(origin, target, seen.white):
        own = str.upper if seen.white else str.lower
        body = [palette(tr, own(PROMOTIONS), own(promotion))]
    actions = [
        button("pass", tr("tactics.pass"), "flag", bare=True),
        button("play", tr("tactics.play"), "check", main=True, disabled=target is None),
    ]
    return DeviceScreen("tactic", title, (), discs, body, actions)


def tactic_result(tr: Translator, record: RoundRecord, working: Working, flipped: bool) -> DeviceScreen:
    """The position of the miss, or else the first, with the right move and the whole solution."""
    assert record.challenge.tactic
    plies = working.plies if working.solved else record.challenge.tactic.line.plies
    due = plies[0 if working.solved else len(working.plies)]
    pieces = due.before if working.solved else placement_of(working.fen)
    marks = answer_marks(working, record.solving)
    title = tr(outcome_title(working.outcome))
    body = [heading(title, tone="good" if working.solved else "")]
    if working.outcome is not Outcome.SOLVED:
        body.append(text(tr(f"tactics.{working.outcome}.text")))
    moves = (f"{ply.label}\xa0" * (ply.white or ply is plies[0]) + _written(tr, ply) for ply in plies)
    body.append(heading(" ".join(moves), "small", "accent"))
    return DeviceScreen(
        "tactic_result", title, (), board(tr, pieces, flipped, marks=marks, arrows=due.ways[:1]), body
    )
