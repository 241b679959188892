"""A deck that is removed, renamed or changed in mid-sitting ends it with a word, and is no error."""

from contextlib import closing

import pytest

from game.club import Club
from game.club.decks.importer import Import
from game.config.values import Config
from tests.support.due import leave_work_for_tomorrow
from tests.support.lines import import_lines, wanted
from tests.support.tour.party import add_deck
from tests.support.visitors import Finger


@pytest.fixture(params=["removed", "renamed", "changed"])
def lose(request):
    def lose_decks(game):
        """By another copy of the game. From here on, errors are caught as in the real loop."""
        game.club.worker.wait()
        with closing(Club(game.club.folder)) as other:
            for deck in other.positions.decks():
                if request.param == "renamed":
                    other.positions.rename(deck, f"{deck.name} 2")
                else:
                    other.positions.remove(deck)
                if request.param == "changed":
                    Import(other.folder, "k7/8/8/8/8/8/8/K7", deck.name).advance(60)

        def frame(*events, after=16):
            game.now += after
            game.app.frame(events, game.now)
            for _ in range(5):
                while not all(job.done() for job in game.club.worker._jobs):
                    pass
                game.app.frame([], game.now)

        game.frame = frame

    return lose_decks


def told_on(game):
    """The screen that tells of it, once."""
    assert game.app.stage.scene.dialog.text == game.app.context.tr("notice.deck_gone")
    screen, log = game.screen, game.club.folder / "errors.log"
    game.wait()
    game.key("escape")
    assert not game.app.stage.scene.dialog
    assert "Traceback" not in (log.read_text() if log.exists() else "")
    return screen


def test_positions_end_with_their_summary(game, lose):
    add_deck(game, "Endings", 4, 4, 4)
    game.use("part.train", "deck", "main")
    game.finish_round()
    lose(game)
    game.use("main")
    assert (told_on(game), len(list(game.club.history()))) == ("summary", 1)
    game.use("close")
    assert game.screen == "decks"


@pytest.mark.parametrize("lose", ["removed", "renamed"], indirect=True)
@pytest.mark.parametrize("lines", [False, True])
@pytest.mark.parametrize("keys", [["main"], ["preview"], ["rename", "main"]])
def test_the_list_of_decks_is_read_again(game, lose, lines, keys):
    import_lines(game.club.folder, name="Mine") if lines else add_deck(game, "Mine", 4)
    game.use("part.train", "deck")
    lose(game)
    game.use(*keys)
    assert (told_on(game), "Mine" in game.texts) == ("decks", False)


@pytest.mark.parametrize("key", ["main", "chapter", "side"])
def test_the_list_of_lines(game, lose, key):
    import_lines(game.club.folder)
    game.use("part.train", "deck", "preview")
    lose(game)
    game.use(key)
    assert (told_on(game), game.club.notices) == ("decks", [])


def play_until_told(game):
    while not game.app.stage.scene.dialog:
        if move := wanted(game):
            Finger(game).move(move)
            game.wait(600)


def test_lines_keep_what_was_learnt(game, lose):
    import_lines(game.club.folder, '[Orientation "white"]\n1. e4 e5 2. Nf3')
    game.use("part.train", "deck", "main", "skip")
    lose(game)
    play_until_told(game)
    assert (told_on(game), game.club.database.value("SELECT count(*) FROM move_cards")) == ("decks", 2)


@pytest.mark.parametrize(("keys", "screen"), [(["review", "main"], "review"), (["main"], "train")])
def test_the_lines_of_a_review_or_a_workout(game, lose, keys, screen):
    leave_work_for_tomorrow(game)
    game.use("part.train", *keys)
    assert game.screen == "line_drill"
    lose(game)
    play_until_told(game)
    assert told_on(game) == screen


def test_follow_the_moves_does_not_turn_to_other_lines(game, lose):
    import_lines(game.club.folder)
    game.use("part.train", "follow", "source.own", "main")
    while game.screen != "recall":
        game.use("main")
    game.use("main", "confirm")
    lose(game)
    game.use("main")
    assert told_on(game) == "follow_set_up"


@pytest.mark.parametrize(("turns", "screen"), [(0, "party_set_up"), (1, "party")])
def test_a_party_ends_on_its_podium(game, lose, turns, screen):
    add_deck(game, "Endings", 4, 4, 4, 4)
    game.use("part.together", "party", "source.next", "main")
    for _ in range(turns):
        game.use("main")
        game.finish_round()
        game.use("main")
    lose(game)
    game.use("main")
    assert told_on(game) == screen
    if turns:
        game.use("done")
    assert (game.screen, "Endings" in game.texts) == ("party_set_up", False)


@pytest.mark.parametrize("begun", [False, True])
def test_a_show(game, lose, begun):
    add_deck(game, "Lesson", 4, 7)
    game.use("part.together", "coach", "show", "source.next", *["main"] * 4 * begun)
    lose(game)
    game.use("main")
    assert (told_on(game), "Lesson" in game.texts) == ("show_set_up", False)


def test_a_kiosk_gives_the_credit_back(start, lose):
    game = start(kiosk=Config()._replace(modes=("easy", "deck"), deck="Ours", credits_per_game=1))
    add_deck(game, "Ours", 4, 4)
    for _ in range(2):
        game.key("5")
    game.use("deck")
    game.finish_round()
    lose(game)
    game.use("main")
    assert (told_on(game), game.policy.coin_box.credits) == ("start", 1)
