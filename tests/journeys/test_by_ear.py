"""Playing with the eyes shut: only keys go in, and only spoken words come out."""

import re

import chess
import pytest

from game import spoken
from game.config.values import Config
from game.i18n import translator
from game.logic.modes.given import Given
from game.logic.position.fen import placement_of
from game.logic.round.question import QuestionKind, ask
from tests.support import questions
from tests.support.big_screen import Audience
from tests.support.duels import touch

EN = translator("en")
SQUARES = {spoken.square(EN, at): chess.square_name(at) for at in chess.SQUARES}
KINDS = {"King": "k", "Queen": "q", "Rook": "r", "Bishop": "b", "Knight": "n", "Pawn": "p"}


def squares_in(words):
    return [SQUARES[name] for name in re.findall("|".join(SQUARES), words)]


def pieces_in(words):
    """The keys for each piece of a spoken position, such as `Ke1`."""
    white, _, black = words.partition("White:")[2].partition("Black:")
    return [
        case(KINDS[kind]) + square
        for side, case in ((white, str.upper), (black, str.lower))
        for kind, squares in re.findall(f"({'|'.join(KINDS)})s? ([^.]*)", side)
        for square in squares_in(squares)
    ]


def board_in(words):
    return {chess.parse_square(keys[1:]): keys[0] for keys in pieces_in(words)}


class Listener:
    """Has the keyboard and the loudspeaker. Each method returns what was said since the last."""

    def __init__(self, game):
        self._game = game

    def wait(self, milliseconds=320):
        self._game.wait(milliseconds)
        return " ".join(self._game.speaker.take())

    def press(self, key):
        self._game.wait()
        self._game.key(key)
        return self.wait()

    def type(self, text):
        self._game.type(text)
        return self.wait()

    def until(self, words):
        heard = ""
        for _ in range(100):
            if words in (heard := heard + self.wait(500)):
                return heard
        raise AssertionError(f"{words!r} never came in {heard!r}")

    def choose(self, name):
        for _ in range(40):
            if name in self.press("tab"):
                return self.press("return")
        raise AssertionError(f"no control is called {name!r}")


@pytest.fixture
def game(start):
    return start(player="Åse", speech="everything", drawing=False)


def begin(game, mode):
    game.wait()
    game.speaker.take()
    game.app.stage.scene.play(mode)
    return Listener(game)


def last_round(game):
    return game.session.result.played


def test_from_a_new_folder_through_the_guide_a_round_and_its_result(start):
    game = start(guided=True, drawing=False)
    player = Listener(game)
    heard = player.press("f3")
    for board in range(3):
        assert len(pieces := pieces_in(heard)) == board + 1
        player.press("return")
        assert "Submit" in player.type("".join(pieces))
        heard = player.press("return") + player.wait(1000)
        heard += "" if pieces_in(heard) or board == 2 else player.press("return")
    assert "Start" in player.choose("Home")

    heard = player.press("return") + player.until("Black:")
    assert heard.count("Rounds by ear are unrated") == 1
    *held, forgotten = pieces_in(heard)
    assert len(held) == 5
    assert not pieces_in(player.press("return"))
    for keys in held:
        assert squares_in(player.type(keys))[-1] == keys[1:]
    assert pieces_in(player.press("f1")) == held
    heard = player.press("return")
    assert "83 %" in heard and "Wrong" not in heard
    assert squares_in(heard.partition("Missed: black")[2]) == [forgotten[1:]]

    played = last_round(game)
    assert played.record.challenge.rules.by_ear and not played.change
    assert not game.club.leaderboards.read().entries("medium")
    assert "unrated" not in player.press("return") + player.until("Black:")


@pytest.mark.parametrize("speed", [60, 200])
def test_the_clock_allows_for_the_reading_and_the_voice_stops_with_it(start, speed):
    game = start(player="Åse", speech="everything", speech_speed=speed, pieces=20, seconds=5, drawing=False)
    player, voice = begin(game, "classic"), game.app.context.voice
    assert board_in(player.until("Black:")) == game.original
    while voice.speaking:
        player.wait(250)
    player.wait(5000)
    assert game.screen == "study"
    assert board_in(player.press("f1")) == game.original
    game.to_recall()
    assert squares_in(" ".join(game.speaker.audible)) == ["e4"]
    assert not pieces_in(player.press("f1"))


def test_the_cursor_says_its_square_and_each_change_is_confirmed(game):
    player = begin(game, "classic")
    player.until("Black:")
    assert "F1 reads your board" in player.press("return")
    assert player.type("N") == "In hand: white knight"
    assert player.type("b1").endswith("Boston one, white knight")
    assert player.type("b5").endswith("In hand: white knight. Boston five, empty")
    assert player.press("up") == "Boston six, empty"
    assert player.press("space") == "Boston six, white knight"
    assert player.press("space") == "Boston six, empty"
    assert player.type("g2").endswith("Golf two, empty")
    assert "Boston six, white knight" in player.choose("Undo")
    assert game.attempt == {chess.B1: "N", chess.B6: "N"}


@pytest.mark.parametrize("mode", ["classic", "follow", "tactics"])
def test_speech_during_the_study_is_no_way_out_of_a_hard_board(start, mode):
    game = start(player="Åse", drawing=False)
    player = begin(game, mode)
    while not (game.session.round and game.session.round.view().shown):
        game.wait(20)
    dealt = game.session.round.challenge
    game.key("f3")
    heard = player.wait() + player.press("f1")
    assert "from the next round" in heard and "unrated" not in heard and not pieces_in(heard)
    assert game.session.round.challenge == dealt


def test_after_speech_came_on_in_a_rated_round_the_next_is_by_ear(start):
    game = start(player="Åse", drawing=False)
    player = begin(game, "classic")
    player.wait()
    player.wait(1600)
    assert game.screen == "study"
    player.press("f3")
    game.finish_round()
    assert last_round(game).change
    game.use("main")
    heard = player.until("Black:")
    assert "unrated" in heard and board_in(heard) == game.original


def test_speech_during_the_countdown_makes_a_round_unrated_for_good(start):
    game = start(player="Åse", drawing=False)
    player = begin(game, "classic")
    heard = player.press("f3") + player.until("Black:")
    assert "unrated" in heard and board_in(heard) == game.original
    player.press("f3")
    game.finish_round()
    assert last_round(game).record.score.accuracy == 100 and not last_round(game).change
    assert not game.club.leaderboards.read().entries("medium")
    game.use("main")
    game.finish_round()
    assert last_round(game).change and game.club.leaderboards.read().entries("medium")


def test_speech_during_recall_is_no_way_out_of_a_rating_loss(start):
    game = start(player="Åse", drawing=False)
    player = begin(game, "classic")
    player.wait()
    game.to_recall()
    heard = player.press("f3") + player.press("f1")
    assert "Rebuild it" in heard and "unrated" not in heard and not pieces_in(heard)
    player.type("Ke4")
    player.press("return")
    assert last_round(game).change.after < last_round(game).change.before


def test_speech_that_comes_on_after_the_study_says_the_question(start):
    game = start(player="Åse", drawing=False)
    player = begin(game, lambda data: questions.Asking(data, questions.asking(QuestionKind.MOVED)))
    player.wait()
    game.to_recall()
    player.wait(1000)
    assert "Which piece moved?" in player.press("f3")
    assert not game.session.round.challenge.rules.by_ear


def test_the_whole_result_says_what_each_figure_counts(game):
    player = begin(game, "classic")
    pieces = pieces_in(player.until("Black:"))
    player.press("return")
    player.type("".join(pieces[1:]))
    player.press("return")
    heard = player.press("f1")
    assert "1, Forgotten" in heard and "King 1 of 2" in heard
    assert "5, Correct. 1, Missed" in heard and "Wrong" not in heard


@pytest.mark.parametrize("mode", ["classic", "blindfold", "tactics"])
def test_a_countdown_names_its_waiting_button_only_when_asked(game, mode):
    player = begin(game, mode)
    heard = player.wait()
    assert heard and "unavailable" not in heard
    assert "Done, unavailable" in player.press("f1")


def test_without_a_voice_a_round_stays_rated(game):
    game.speaker.languages = ()
    begin(game, "classic").wait()
    game.finish_round()
    assert last_round(game).change


def test_a_climb_with_a_round_by_ear_reaches_no_leaderboard(game):
    player = begin(game, "climb")
    player.wait()
    game.finish_round()
    game.session.stop_run()
    player.wait()
    assert game.session.summary and not game.club.leaderboards.read().entries("climb")


def test_blindfold(game):
    player = begin(game, "blindfold")
    pieces = pieces_in(player.until("Black:"))
    player.press("return")
    player.type("".join(pieces))
    assert "100 %" in player.press("return")
    assert not game.club.leaderboards.read().entries("blindfold")


@pytest.mark.parametrize("kind", QuestionKind)
def test_a_one_tap_question(game, kind):
    class Asking(Given):
        def next_challenge(self, player):
            board = super().next_challenge(player)._replace(fen="4k3/8/2n5/8/8/5B2/P7/4K3 w - - 0 1")
            return board.asking(ask(kind, board.fen, self.data.rng))

    player = begin(game, Asking)
    before = board_in(player.until("Black:"))
    after = board_in(player.press("return") + player.until("Black:"))
    ((square, letter),) = after.items() - before.items() or before.items() - after.items()
    if kind is QuestionKind.GONE:
        heard = player.choose(spoken.piece_names(EN)[letter])
    else:
        heard = player.type(chess.square_name(square))
    assert "Well spotted" in heard and squares_in(heard)[-1] == chess.square_name(square)


def move_in(words, board):
    """The legal move that was said last."""
    side = "White: " if board.turn else "Black: "
    said = re.split(r"\.", words.rpartition(side)[2])[0].strip()
    return next(move for move in board.legal_moves if spoken.notation(EN, board.san(move)) == said)


def board_of(words, white):
    board = chess.Board(None)
    board.set_piece_map({at: chess.Piece.from_symbol(letter) for at, letter in board_in(words).items()})
    board.turn = white
    return board


@pytest.mark.parametrize("step", ["moves_played", "moves_read", "moves_blind"])
def test_follow_the_moves(start, step):
    game = start(player="Åse", speech="everything", follow_step=step, drawing=False)
    player = begin(game, "follow")
    heard = player.until("to move")
    board = board_of(heard, "White to move" in heard)
    while re.search("White:|Black:", heard := player.press("return")):
        assert heard.startswith("White: " if board.turn else "Black: ")
        board.push(move_in(heard, board))
        whole = player.press("f1")
        assert re.search(rf"\d, {re.escape(heard.partition('.')[0])}", whole)
        assert not re.search(r"\. \d+[.…]", whole)
    if "two squares" not in heard:
        player.until("two squares")
    player.type("".join(move.uci() for move in board.move_stack))
    assert "You held every move" in player.press("return")


@pytest.mark.parametrize("step", ["tactic_discs", "tactic_empty", "tactic_earlier"])
def test_a_tactic(start, step):
    game = start(player="Åse", speech="everything", tactics_step=step, drawing=False)
    player = begin(game, "tactics")
    heard = player.until("Black:")
    challenge = game.session.round.challenge
    assert ("You are White" if " w " in challenge.fen else "You are Black") in heard
    board = board_of(heard, " w " in challenge.first_fen)
    while re.search("White:|Black:", heard := player.press("return")):
        board.push(move_in(heard, board))
        if "winning move" in heard:
            break
    assert placement_of(board.fen()) == placement_of(challenge.fen)
    assert not pieces_in(player.press("f1").partition("winning move")[2])
    for move, reply in zip(
        challenge.tactic.solution[::2], (*challenge.tactic.solution[1::2], ""), strict=True
    ):
        assert "Play it, unavailable" in player.press("return")
        player.type(move)
        board.push_uci(move)
        heard = player.press("return")
        if reply:
            assert move_in(heard, board).uci() == reply
            board.push_uci(reply)
    assert "Solved" in heard


@pytest.mark.parametrize("mode", ["rush", "experiment"])
def test_what_measures_a_look_speaks_no_position(game, mode):
    player = begin(game, mode)
    heard = player.wait() + (player.press("return") if mode == "experiment" else "")
    heard += player.wait(1600) + player.press("f1")
    assert "by sight only" in heard and not pieces_in(heard)


def test_a_duel_speaks_no_position(game):
    game.use("part.together", "duel")
    touch(game, "seat0.main", "seat1.main")
    game.speaker.take()
    touch(game, "seat1.main")
    assert "unavailable" not in Listener(game).wait(1500)
    assert game.app.context.activity.view(0).round.shown
    heard = Listener(game).press("f1")
    assert heard and not squares_in(heard)


@pytest.mark.parametrize(
    ("source", "task", "outcome"),
    [("size", "Rebuild it", "Hardest"), ("questions", "Which piece moved?", "Got it right")],
)
def test_a_big_screen_says_each_step_and_no_position_before_the_reveal(game, source, task, outcome):
    game.use("part.together", "live")
    room, host = Audience(game), Listener(game)
    room.come(guests=3)
    game.use("plan", f"source.{source}", "main", "main")
    heard = host.until("Remember this") + host.press("f1") + host.press("return")
    heard += "" if task in heard else host.until(task)
    assert not squares_in(heard + host.press("f1"))
    room.hand_in({0: 1, 1: 1})
    heard = host.press("return") + host.wait(1000)
    assert outcome in heard and squares_in(heard) and "unavailable" not in heard
    assert "Board 2 of 5. Get ready" in host.press("return")


def test_a_kiosks_round_by_ear_asks_for_no_name(start):
    game = start(kiosk=Config(speech="everything"), drawing=False)
    player = begin(game, "classic")
    pieces = pieces_in(player.until("Black:"))
    player.press("return")
    player.type("".join(pieces))
    assert "100 %" in player.press("return")
    assert not game.session.can_sign and not game.session.placing


def test_a_square_in_any_text_has_its_spoken_name(start):
    game = start(language="ru", speech="everything", drawing=False)
    game.app.context.voice.say("f3: 50; b12")
    assert game.speaker.take()[-1] == "эф три: 50; b12"


def test_the_page_keys_name_the_piece_in_hand(game):
    player = begin(game, "classic")
    player.until("Black:")
    player.press("return")
    player.type("Ke1")
    assert player.press("page down") == "In hand: white queen"
    assert player.press("page up") == "In hand: white king"
