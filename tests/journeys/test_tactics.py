"""Each step of Tactics by finger, stick and keyboard."""

import chess
import pygame
import pytest

from game.logic.position.moves import figurines
from game.logic.round.challenge import TACTIC_STEPS
from game.ui.board.layout import round_layout
from tests.support.lines import DAY_MS
from tests.support.rounds import play
from tests.support.tactics import BACK_RANK, PROMOTION, import_puzzle, in_play


class Finger:
    def __init__(self, game):
        self.game = game

    def main(self):
        self.game.wait()
        self.game.tap("main")

    def square(self, name):
        self.game.wait()
        self.game.tap(chess.parse_square(name))

    def move(self, ply):
        for square in ply.ways[0]:
            self.square(chess.square_name(square))
        self.main()

    def step(self, step):
        self.game.wait()
        self.game.tap(f"step.{step}")


class Stick(Finger):
    def main(self):
        self.game.wait()
        self.game.pad("start")

    def square(self, name):
        reader = self.game.app.stage.scene.reader
        column, row = reader.geometry.cell(chess.parse_square(name))
        for _ in range(16):
            across, down = reader.geometry.cell(reader.cursor)
            if (across, down) != (column, row):
                sideways = "right" if column > across else "left"
                self.game.pad(sideways if column != across else "down" if row > down else "up")
        self.game.wait()
        self.game.pad("a")

    def step(self, step):
        for _ in range(TACTIC_STEPS.index(step)):
            self.game.pad("right shoulder")


class Keyboard(Finger):
    def main(self):
        self.game.wait()
        self.game.key("return")

    def square(self, name):
        self.game.type(name)

    def move(self, ply):
        self.game.type(ply.san)
        self.main()

    def step(self, step):
        for _ in range(8):
            if self.game.profile.settings.tactics_step != step:
                self.game.wait()
                self.game.key("tab")
                if (self.game.app.stage.focus or "").startswith("step."):
                    self.game.key("space")


def begin(game, hand, step="tactic_empty", puzzle=BACK_RANK):
    if puzzle:
        import_puzzle(game.club.folder, *puzzle)
        game.profile.change_settings(tactics_deck="Puzzles")
    game.use("part.train", "tactics")
    hand.step(step)
    hand.main()
    game.wait(1600)
    hand.main()
    assert (game.screen, game.session.round.challenge.rules.presentation) == ("tactic", step)


def outcome(game):
    assert game.screen == "result"
    return game.session.result.played.record.working.outcome


@pytest.mark.parametrize("step", TACTIC_STEPS)
@pytest.mark.parametrize("device", [Finger, Stick, Keyboard])
def test_a_tactic_is_solved_and_the_next_is_missed(game, device, step):
    begin(game, hand := device(game), step)
    plies = in_play(game).line.plies
    for ply in plies[::2]:
        hand.move(ply)
    assert (outcome(game), "Mate in 2" in game.texts) == ("solved", True)
    hand.main()
    game.to_recall()
    hand.move(plies[0]._replace(san="Rd7", ways=((chess.D2, chess.D7),)))
    for name in ("d1", "d2", "g8", "c8"):
        hand.square(name)
    assert (outcome(game), "Memory held" in game.texts) == ("chess", True)


@pytest.mark.parametrize("step", TACTIC_STEPS)
def test_a_built_in_tactic_is_solved_and_the_next_is_larger(game, step):
    begin(game, hand := Keyboard(game), step, None)
    for ply in in_play(game).line.plies[::2]:
        hand.move(ply)
    assert outcome(game) == "solved"
    game.use("close")
    assert "7 pieces" in game.texts


@pytest.mark.parametrize("device", [Finger, Stick, Keyboard])
def test_the_earlier_moves_are_read_out_one_at_a_time(game, device):
    game.profile.change_settings(tactics_step="tactic_earlier")
    game.session.start("tactics")
    for _ in range(6):
        play(game.session)
    begin(game, Keyboard(game), "tactic_earlier", None)
    hand, told = device(game), in_play(game).lead_in.plies
    written = [figurines(ply.san, ply.white) for ply in told]
    written = [next(text for text, is_piece in parts if not is_piece) for parts in written]
    assert len(told) == 4
    for given in range(1, 4):
        assert set(written) & set(game.texts) == set(written[:given])
        game.type("e4")
        hand.main()
    assert (written[-1] in game.texts, game.app.stage.scene.hand.move) == (True, None)
    for ply in in_play(game).line.plies[::2]:
        hand.move(ply)
    assert outcome(game) == "solved"


@pytest.mark.parametrize("device", [Finger, Stick])
def test_a_pawn_becomes_a_knight(game, device):
    begin(game, hand := device(game), puzzle=PROMOTION)
    hand.square("e7")
    hand.square("e8")
    for _ in "rbn":
        game.pad("right shoulder") if device is Stick else game.use("promote")
    hand.main()
    hand.move(in_play(game).line.plies[2])
    assert outcome(game) == "solved"


def test_touching_the_empty_board_tells_nothing_and_costs_nothing(game):
    def after_touches():
        frames = []
        for square in (chess.D2, chess.D8, chess.E7, chess.E5, chess.A3, chess.A3):
            game.use(square)
            game.wait()
            board = game.pixels().subsurface(round_layout(game.view.frame).board)
            frames.append(pygame.image.tobytes(board, "RGB"))
        assert game.session.round.solver.solving.moves == ()
        return frames

    begin(game, Finger(game))
    first = after_touches()
    import_puzzle(game.club.folder, *PROMOTION, "Other")
    game.profile.change_settings(tactics_deck="Other")
    game.use("close", "confirm", "main")
    game.to_recall()
    assert after_touches() == first


def test_a_move_is_dragged_and_keys_that_are_no_move_are_not_played(game):
    begin(game, Finger(game))
    game.type("hello")
    Keyboard(game).main()
    assert game.session.round.solver.solving.moves == ()
    game.frame(game.finger(pygame.FINGERDOWN, game.where(chess.D2)))
    game.frame(game.finger(pygame.FINGERUP, game.where(chess.D8)))
    game.use("main")
    assert game.session.round.solver.solving.moves == ("d2d8",)


def test_a_forgotten_piece_is_blamed_and_the_tactic_is_reviewed_the_next_day(game):
    begin(game, hand := Finger(game))
    game.use("give_up", "pass")
    for name in ("d2", "g8", "c8"):
        hand.square(name)
    assert (outcome(game), "Memory slipped" in game.texts) == ("memory", True)
    game.use("close", "close")
    game.wait(DAY_MS)
    game.use("review")
    game.to_recall()
    for ply in in_play(game).line.plies[::2]:
        hand.move(ply)
    assert outcome(game) == "solved"
    hand.main()
    assert game.screen == "summary"
