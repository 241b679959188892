"""The host's screens of a live room."""

import re
import socket
from contextlib import closing

import pygame
import pytest

from game.club.decks.importer import Import
from game.club.pin_lock import choose_pin
from game.config.values import Config
from game.live import addresses
from game.live.host import NOBODY_MS
from game.logic.commands import TellSkill
from game.logic.live import nicknames
from game.logic.live.seating import DeviceStage
from game.logic.live.views import LiveStage
from game.logic.round.challenge import Skill
from game.logic.round.round_view import Phase
from game.ui import entrances
from game.ui.engine import loop
from tests.support.big_screen import Audience
from tests.support.devices import LOOPBACK, Phone
from tests.support.driver import Driver
from tests.support.panel import Fingers, PanelFingers, windows_on

NAMES = ["Ada", "Bo", "Cleo", "Dev"]


def go_live(game):
    choose_pin(game.club)
    group = game.club.groups.create("4A")
    game.club.groups.enrol(group, NAMES)
    game.use("part.together", "coach", "main")
    return Audience(game)


@pytest.fixture
def room(game):
    audience = go_live(game)
    audience.come(pupils=4)
    return audience


def words(game):
    return " ".join(game.texts)


def is_listening(host):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, host.port)) == 0


def game_by_finger(game, fingers):
    fingers.tap("part.together", "live")
    room = Audience(game)
    room.come(guests=3)
    fingers.tap("plan", *["boards.less"] * 4, "main", "main")
    room.hand_in({0: 0, 1: 4})
    assert "2 of 3" in game.texts
    fingers.tap("main")
    assert "The room held" in game.texts
    fingers.tap("main")
    game.wait()
    assert "100 points" in game.texts
    fingers.tap("done", "close", "confirm")
    game.frame()
    assert (game.screen, game.app.context.host) == ("together", None)


def test_a_game_by_finger(game):
    game_by_finger(game, Fingers(game))


def test_a_game_on_a_real_panel(panel, tmp_path):
    with windows_on(panel), closing(Driver(tmp_path, player="Åse")) as game:
        game_by_finger(game, PanelFingers(game, panel))


@pytest.mark.parametrize("device, name", [("key", "page down"), ("key", "return"), ("pad", "start")])
def test_one_key_takes_every_step(game, room, device, name):
    def press():
        game.wait(1100)
        getattr(game, device)(name)
        game.frame()

    game.use("plan", *["boards.less"] * 4, "main")
    press()
    room.until(Phase.STUDY)
    press()
    assert "Rebuild it" in game.texts
    press()
    assert room.room.game.stage is LiveStage.REVEAL
    press()
    assert room.room.game.over


def test_a_press_for_end_now_that_comes_too_late_does_not_skip_the_reveal(game, room):
    game.use("main")
    room.play()
    game.key("page down")
    game.tap("main")
    assert room.room.game.stage is LiveStage.REVEAL
    game.wait()
    game.key("right")
    assert room.room.game.table().number == 2


def test_the_qr_code_on_screen_is_that_of_the_address_on_show(game, room):
    host = room.host
    host.addresses += (host.address._replace(typed="10.0.0.7:80", url="http://10.0.0.7/#1", adapter="eth1"),)
    game.app.stage.refresh()
    game.use("address")
    assert {"10.0.0.7:80", "Network 2 of 2: eth1"} <= set(game.texts)
    x, y, side, _ = next(one.area for one in game.view.elements if host.address in one.arguments)
    rows, pixels = host.address.qr(), game.pixels()
    step, span = side // len(rows), range(-3, len(rows) + 3)
    dark = {(a, b) for a in span for b in span if pixels.get_at((x + a * step, y + b * step)) != (255,) * 4}
    assert dark == {(a, b) for b, row in enumerate(rows) for a, is_dark in enumerate(row) if is_dark}


def test_the_last_player_is_named_on_no_screen_of_a_game(game, room):
    game.use("plan", *["boards.less"] * 4, "main", "main")
    room.hand_in({0: 0, 1: 1, 2: 2})
    assert not set(NAMES) & set(game.texts)
    room.hand_in({3: 6})
    game.wait()
    assert set(NAMES) & set(game.texts) == {"Ada", "Bo"}
    game.use("main")
    game.wait()
    assert set(NAMES) & set(game.texts) == {"Ada", "Bo"}


@pytest.mark.parametrize("beginners, split", [(3, True), (1, False)])
def test_the_rooms_chart_gives_no_player_bars_of_their_own(game, room, beginners, split):
    room.come(guests=2)
    game.drawing = False
    game.use("plan", "source.test", "main", "main")
    for device in range(6):
        room.send(device, TellSkill(Skill.BEGINNER if device < beginners else Skill.CLUB))
    for board in range(9):
        game.use("main")
        room.play(board)
    assert "From a game" in game.texts
    assert ("Beginner" in words(game)) is split


def test_a_device_is_answered_under_a_dialog_and_wakes_the_loop(game):
    host = go_live(game).host
    game.use("close")
    pygame.event.clear()
    with closing(Phone(host.address.url, game.frame)) as phone:
        phone.join().press("Ada")
        assert pygame.event.peek(loop._WAKE_UP)
        assert len(host.room.lobby().present) == 1
        assert not pygame.display.get_allow_screensaver()
        game.use("confirm")
        assert phone.refusal()["reason"] == "closed"
    host.wait_closed()
    assert not is_listening(host)
    assert pygame.display.get_allow_screensaver()


def test_the_clock_runs_behind_the_list_of_players(game, room):
    game.use("main")
    room.hand_in({0: 0})
    game.use("door", "players")
    game.wait(120_000)
    game.frame()
    game.use("main", "main")
    assert "The room held" in game.texts


@pytest.mark.parametrize("guests", [9, 24])
def test_the_longest_nicknames_stand_whole_and_apart_in_the_lobby(start, monkeypatch, guests):
    monkeypatch.setattr(nicknames, "WORDS", ("rainbow",))
    game = start(language="de")
    game.use("part.together", "live")
    Audience(game).come(guests=guests)
    game.wait()
    names = [label for label in game.view.labels if re.fullmatch(r"Regenbogen \d+", label.text)]
    areas = [pygame.Rect(label.area).inflate(20, 0) for label in names]
    assert [len(area.collidelistall(areas)) for area in areas] == [1] * guests


def test_the_host_locks_removes_readmits_and_frees(game, room):
    def stage():
        return room.room.view(room.tokens[1]).stage

    game.use("lock")
    assert room.room.locked
    game.use("lock", "players")
    game.pick("Bo")
    room.come(guests=1)
    game.use("remove")
    assert stage() is DeviceStage.REMOVED
    game.use("readmit")
    assert stage() is DeviceStage.WAITING
    game.use("free", "confirm")
    assert stage() is DeviceStage.NAMES
    game.use("free_all", "confirm")
    assert [seat.player for seat in room.room.lobby().seats] == [""]


def test_the_lobby_offers_to_free_all_names_when_the_devices_are_strangers(game, room):
    game.use("close", "confirm", "main")
    moved = Audience(game).room
    moved.connect("Ada's, at the new address", game.now)
    game.frame()
    game.use("free_all", "confirm")
    assert [offer.taken for offer in moved.lobby().absent] == [False] * 4
    assert "Waiting for the first player" in game.texts


def test_closing_the_window_asks_and_keeps_the_boards_that_were_handed_in(game, room):
    game.use("main")
    room.hand_in({0: 0})
    game.frame(pygame.Event(pygame.QUIT))
    assert game.app.running
    game.use("confirm")
    game.app.shut_down(game.now)
    game.club.worker.wait()
    (task,) = game.club.tasks.of_group(room.room.group.id)
    assert len(game.club.tasks.own(room.room.lobby().seats[0].player, task).tries) == 1
    assert not is_listening(room.host)


def test_the_room_closes_when_an_error_leads_to_the_first_screen(game, room):
    game.app.stage.show(game.app.flow.restart())
    game.frame()
    assert room.host.closed


def test_a_deck_that_is_gone_is_told_and_the_room_stays(game, room):
    Import(game.club.folder, "k7/8/8/8/8/8/8/K7", "Kings").advance(60)
    game.use("plan", "source.deck", "main")
    game.club.positions.remove(game.club.positions.find("Kings"))
    game.use("main")
    assert game.app.stage.scene.dialog.text == game.app.context.tr("notice.deck_gone")
    assert (game.screen, room.host.closed) == ("live_lobby", False)


def test_no_network_is_told_and_can_be_tried_again(game, monkeypatch):
    monkeypatch.setattr(addresses, "adapters", list)
    game.policy.listen_on = ("", 0)
    game.use("part.together", "live")
    assert "on no network" in words(game)
    game.policy.listen_on = (LOOPBACK, 0)
    game.use("main")
    assert game.screen == "live_lobby"


def test_a_taken_port_is_named(game):
    with socket.create_server((LOOPBACK, 0)) as other:
        game.policy.listen_on = other.getsockname()
        game.use("part.together", "live")
    assert f"port {game.policy.listen_on[1]}" in words(game)


def test_an_empty_room_says_after_a_while_what_blocks_it(game):
    go_live(game)
    assert "firewall" not in words(game)
    game.wait(NOBODY_MS)
    assert "firewall" in words(game)


@pytest.mark.parametrize(
    "there_and_back", [("main", "close", "confirm"), ("show", "main", "close", "close")], ids=["live", "show"]
)
def test_the_grid_does_not_come_back_onto_the_projector(game, there_and_back):
    game.club.groups.enrol(game.club.groups.create("4A"), NAMES)
    game.club.pin.set("2468")
    game.use("part.together", "coach", "main", *"2468", "main")
    assert "Ada" in game.texts
    game.use(*there_and_back)
    assert game.screen == "coach"
    assert "Ada" not in game.texts
    game.use("main")
    assert game.screen == "pin"


def test_a_groups_room_needs_the_pin_from_together_too(game):
    game.club.groups.enrol(game.club.groups.create("4A"), NAMES)
    game.club.pin.set("2468")
    game.use("part.together", "live")
    game.pick("4A")
    assert (game.screen, game.app.context.host) == ("pin", None)
    game.use(*"2468", "main")
    assert game.app.context.host.room.group.name == "4A"


def test_a_kiosk_opens_no_room(start):
    game = start(kiosk=Config())
    game.app.stage.scene.go(entrances.LIVE)
    game.frame()
    assert (game.screen, game.app.context.host) == ("attract", None)
