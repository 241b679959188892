"""A party and a show, by finger, keyboard, stick and clicker."""

import pygame
import pytest

from game.club import Deck, PlaySession
from game.logic.coach.show import ShowStep
from game.logic.party import PartyStage
from game.logic.players.player import Settings
from game.ui import entrances
from game.ui.engine.paint import faded_image
from game.ui.panels.board_choice import BoardChoice
from tests.support.driver import Driver
from tests.support.monkey import monkey
from tests.support.panel import Fingers, PanelFingers, windows_on
from tests.support.tour.party import add_deck


def scene(game):
    return game.app.stage.scene


def stored(game):
    names = {player.id: player.name for player in game.club.players.everyone()}
    return [(names[played.player], played.record) for played in game.club.history()]


def press(game, *keys):
    for key in keys:
        game.wait()
        game.key(key)


def party_by_finger(game, fingers):
    fingers.tap("part.together", "party", "laps.less", "laps.less", "main")
    for name, placed in (("Åse", 1), ("Guest 1", 2)):
        assert max(game.view.labels, key=lambda label: label.size).text == name
        fingers.tap("main")
        game.to_recall()
        for square, letter in list(game.original.items())[:placed]:
            fingers.tap(f"tile.{letter}", square)
        fingers.tap("main", "main")
    assert [(place.seat, place.points) for place in scene(game).party.turns.standings()] == [(1, 33), (0, 17)]
    assert {"33 points", "17 points"} <= set(game.texts)
    assert [name for name, _ in stored(game)] == ["Åse"]
    fingers.tap("done", "close", "coach", "show", "main", "main", "main", "peek")
    assert scene(game).activity.show.peeking
    fingers.tap("close", "source.previous", *["main"] * 5)
    assert len(scene(game).seen.played) == 1
    fingers.tap("back")
    assert (scene(game).seen.step, scene(game).seen.played) == (ShowStep.REVEALED, ())


def test_a_party_and_a_show_by_finger(game):
    party_by_finger(game, Fingers(game))


def test_a_party_and_a_show_on_a_real_panel(panel, tmp_path):
    with windows_on(panel):
        game = Driver(tmp_path, player="Åse")
        party_by_finger(game, PanelFingers(game, panel))
        game.close()


def test_a_deck_party_stores_each_round_under_its_player_and_leaves_the_machine_as_it_was(game, start):
    for name in ("Bo", "Cy"):
        game.club.players.enrol(name)
    game.use("part.together")
    fens, host, before = add_deck(game, "Endings", 4, 4, 4, 5, 5, 5, 9), game.session, game.profile.player
    game.use("party", "all", "source.next", "main")
    for _ in range(2):
        for misses in (0, 1):
            game.use("main")
            game.finish_round(misses)
            game.use("main")
        game.use("skip", "main")
    game.use("close")
    rounds = stored(game)
    assert [name for name, _ in rounds] == ["Åse", "Bo"] * 2
    assert {(record.challenge.mode, record.challenge.deck) for _, record in rounds} == {("party", "Endings")}
    assert len({record.challenge.fen for _, record in rounds} & set(fens)) == 4
    assert rounds[0][1].challenge.pieces == rounds[1][1].challenge.pieces
    assert game.session is host
    assert game.profile.player == before == start().profile.player


def test_a_screen_that_is_lent_on_goes_back_to_the_machines_player(game):
    context, host = game.app.context, game.session
    for _ in range(2):
        context.lend(PlaySession(game.policy.guest()))
    context.take_back()
    assert game.session is host


def test_a_deck_with_fewer_positions_than_players_says_so(game):
    add_deck(game, "Tiny", 4)
    game.use("part.together", "party", "source.next", "main")
    assert game.screen == "party_set_up"
    assert "too small" in " ".join(game.texts)


def test_a_party_and_a_show_keep_to_a_decks_size_filter(game):
    fens = add_deck(game, "Endings", 4, 9, 5, 9, 12)
    game.profile.change_settings(deck="Endings", deck_fewest=6, deck_most=10)
    game.use("part.together", "coach", "show", "source.next", "main")
    assert (scene(game).activity.show.length, scene(game).activity.show.position.fen) == (2, fens[1])
    game.use("close", "close", "close", "party", "source.next", "main")
    for _ in range(2):
        game.use("main")
        assert game.session.round.challenge.pieces == 9
        game.finish_round()
        game.use("main")
    assert scene(game).party.turns.stage is PartyStage.PODIUM


def test_a_deck_without_positions_is_not_offered(tmp_path):
    choice = BoardChoice(Settings(), [Deck("Lines", tmp_path, {}, lines=3), Deck("Mine", tmp_path, {5: 2})])
    choice.turn(1)
    assert choice.deck.name == "Mine"


def test_thirty_two_is_the_most(game):
    game.use("part.together", "party", *["guest"] * 35, "main")
    assert scene(game).party.turns.seats == 32


@pytest.mark.parametrize(
    ("device", "main", "select", "back"), [("key", "return", "space", "escape"), ("pad", "start", "a", "b")]
)
def test_a_party_by_keyboard_or_stick(game, device, main, select, back):
    def send(*names):
        for name in names:
            game.wait()
            getattr(game, device)(name)

    game.use("part.together", "party")
    send("down")
    assert game.app.stage.focus == "list"
    send(main, main)
    game.to_recall()
    send("page down" if device == "key" else "right shoulder", select, main, main)
    assert "Guest 1" in game.texts
    send("left", "left", select)
    assert "Standings" in game.texts
    send(back, "left", "left", select)
    assert scene(game).party.turns.stage is PartyStage.PODIUM
    send(back, back)
    assert game.screen == "together"


def test_leaving_costs_the_turn_only_once_the_pieces_were_shown(game):
    game.use("part.together", "party", "main", "main", "close")
    assert scene(game).party.turns.seat == 0
    game.use("main")
    game.to_recall()
    game.use("close", "confirm")
    assert scene(game).party.turns.seat == 1


def test_a_guest_plays_in_the_machines_language_and_an_error_gives_the_machine_back(start):
    game = start(player="Åse", language="nb", volume=0)
    game.use("part.together", "party", "main", "skip", "main")
    assert (game.profile.player.name, game.view.settings.language, game.view.settings.volume) == ("", "nb", 0)
    game.app.flow.restart()
    assert game.profile.player.name == "Åse"


def pieces_on_show(game):
    return sum(painter is faded_image for _, painter, _ in game.view.elements)


def test_a_clicker_drives_a_show_and_nothing_is_stored(game):
    fens = add_deck(game, "Lesson", 4, 7)
    game.use("part.together", "coach", "show", "source.next", "seconds.more")
    # The part that the player is in is noted after a while.
    game.wait(5000)
    before = list(game.club.database.read("SELECT * FROM players"))
    steps = [
        *(("f5", 0), ("page down", 4), ("page down", 0), ("b", 4), (".", 0), ("right", 4), ("down", 0)),
        *(("page up", 4), ("right", 0), ("f5", 7), ("escape", 0), ("f5", 0), ("page down", 7)),
    ]
    for key, pieces in steps:
        press(game, key)
        assert pieces_on_show(game) == pieces, key
    assert scene(game).activity.show.position.fen == fens[1]
    game.wait(10_900)
    assert pieces_on_show(game) == 7
    game.wait(100)
    game.key("page down")
    assert pieces_on_show(game) == 0, "a press that comes just too late to hide must not reveal"
    press(game, "b")
    game.wait(3000)
    assert pieces_on_show(game) == 0
    press(game, "page down", "page down")
    assert game.screen == "show_set_up"
    assert not stored(game)
    assert list(game.club.database.read("SELECT * FROM players")) == before


def test_an_untimed_show_waits_for_the_stick_and_a_held_key_is_one_step(game):
    game.use("part.together", "coach", "show", "timed", "main")
    game.wait()
    game.frame(pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0))
    for _ in range(4):
        game.wait(60_000)
    assert scene(game).activity.show.step is ShowStep.SHOWN
    for name, pieces in (("a", 0), ("x", 6), ("left", 6), ("right", 0), ("start", 6), ("right shoulder", 0)):
        game.wait()
        game.pad(name)
        assert pieces_on_show(game) == pieces, name
    game.pad("b")
    assert game.screen == "show_set_up"


def test_random_input_reaches_all_of_a_party_and_a_show(start):
    game, seen = start(player="Åse", size=(800, 480), seconds=1), set()
    frame, flow = game.frame, game.app.flow

    def watched(*events, **options):
        frame(*events, **options)
        seen.add(game.screen)
        if game.screen in ("party", "show"):
            seen.add(
                scene(game).party.turns.stage if game.screen == "party" else scene(game).activity.show.step
            )

    game.frame = watched
    for seed in range(24):
        # Show leads to the decks, where random input may remove this one.
        add_deck(game, "Lesson", 3, 4, 4, 5)
        game.app.stage.show(flow.restart())
        for way in (entrances.TOGETHER, entrances.PARTY_SET_UP if seed % 4 else entrances.SHOW_SET_UP):
            game.app.stage.show(flow.follow(way))
        game.use(*["laps.less"] * max(0, seed % 4 - 1), *["source.next"] * (seed % 3 == 0), "main")
        if seed % 8 in (1, 2):
            # Seventy random inputs seldom get through a whole lap.
            game.use("skip")
        monkey(game, 70, seed)
    assert seen >= {
        *PartyStage,
        *ShowStep,
        "together",
        "party_set_up",
        "show_set_up",
        "study",
        "recall",
        "result",
    }
    assert not game.club.notices
