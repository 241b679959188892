"""Whole games by touch, against the real programs."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import chess
import pytest

from game.club import Club
from game.logic.position.fen import placement_of
from game.logic.round.round_view import Phase
from tests.support.big_screen import Audience
from tests.support.browser import LOOPBACK, LYING_TABLET, PHONE, SMALL, TABLET, square, tile

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def served(tmp_path):
    """The address that `serve` prints."""
    with closing(Club(tmp_path)) as club:
        club.groups.enrol(club.groups.create("Owls"), ["Ada", "Wolfeschlegelsteinha"])
    flags = ["--host", LOOPBACK, "--port", "0", "--group", "Owls", "--data-dir", tmp_path]
    command = [sys.executable, "main.py", "serve", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", cwd=CHECKOUT) as process:
        yield process.stdout.readline().strip()
        process.terminate()


def test_a_tablet_plays_alone(served, handheld):
    tablet = handheld(served, TABLET, "de")
    tablet.choose("Wolfeschlegelsteinha")
    tablet.drag("[data-slide=seconds]", "[data-slide=pieces]")
    tablet.until(lambda: not tablet.has("[aria-pressed=true]"), "board of one's own")
    tablet.press("preset.medium", "next")
    tablet.reach("study")
    position = tablet.pieces
    tablet.press("done")
    tablet.reach("recall")
    assert (len(position), tablet.pieces) == (6, {})

    first, *rest = position.items()
    tablet.drag(tile(first[1]), square(first[0]))
    tablet.settle()
    tablet.page.reload()
    tablet.reach("recall")
    tablet.relay.cut()
    tablet.place(dict(rest))
    tablet.relay.up = True
    tablet.settle()
    assert tablet.pieces == position
    tablet.press("leave")
    tablet.see(".dialog")
    tablet.inspect("recall")
    tablet.press("stay", "submit")
    tablet.inspect("result", scrolls=(SMALL,))
    assert tablet.page.inner_text(".hero").split() == ["100", "%"]
    tablet.press("scores")
    tablet.inspect("leaderboard")
    assert "Wolfeschlegelsteinha" in tablet.page.inner_text("tr[aria-current]")


def test_a_class_plays_a_live_game_against_the_big_screen(start, handheld):
    game = start(player="Åse", drawing=False)
    game.club.groups.enrol(game.club.groups.create("Owls"), ["Ada", "Ben"])
    game.use("part.together", "live")
    game.pick("Owls")
    room = Audience(game)

    def device(size, language):
        return handheld(room.host.address.url, size, language, lambda: game.frame(after=0))

    def to_recall():
        room.until(Phase.RECALL)
        for each in (ada, ben):
            each.see(".board.edit")
        return {chess.square_name(at): letter for at, letter in placement_of(room.board.fen).items()}

    ada, ben = device(PHONE, "en"), device(LYING_TABLET, "de")
    ada.choose("Ada")
    ben.see("[data-press^=name][aria-disabled]")
    ben.choose("Ben")
    ben.inspect("lobby")
    game.use("plan", "boards.less", "boards.less", "boards.less", "main", "main")
    room.until(Phase.STUDY)
    ben.inspect("look_up")

    guest = device(SMALL, "ja")
    position = to_recall()
    assert not any(said.get("board") and said["board"]["squares"] for said in ada.heard)
    guest.press("guest")
    guest.inspect("guest")
    guest.press("avatar.N")
    guest.inspect("late")

    pieces = list(position.items())
    ada.place(dict(pieces[:3]))
    ada.page.reload()
    ada.until(lambda: ada.pieces == dict(pieces[:3]), "pieces after the reload")
    ada.place(dict(pieces[3:]))
    ada.press("submit")
    ada.reach("done")
    empty = next(name for name in chess.SQUARE_NAMES if name not in position)
    ben.relay.cut()
    ben.drag(tile(pieces[0][1]), square(empty))
    ben.place(dict(pieces[1:4]))
    ben.press("submit")
    ben.relay.up = True
    ben.inspect("marks")
    marks = [ben.page.locator(f".square.{mark}").count() for mark in ("correct", "wrong", "missed")]
    assert marks == [3, 1, len(pieces) - 3]
    ada.reach("marks")
    assert ada.page.inner_text(".hero").split() == ["100", "%"]

    game.use("main")
    name, letter = next(iter(to_recall().items()))
    for each in (guest, ben, ada):
        each.drag(tile(letter), square(name))
    guest.inspect("recall")
    for each in (guest, ben, ada):
        each.press("submit")
    guest.reach("marks")
    game.use("main")
    guest.inspect("podium")
    ada.reach("podium")
    assert ada.page.inner_text(".title.accent") == "Rank 1"
    game.use("done", "close", "confirm")
    ben.inspect("refused")
    assert [played.record.challenge.mode for played in game.club.history()] == ["live"] * 4
