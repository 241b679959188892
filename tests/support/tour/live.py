"""A live room on the big screen: a class, a hall full of guests, and the memory test."""

import socket
from collections.abc import Iterator

from game.club.decks.importer import Import
from game.live.host import NOBODY_MS
from game.logic.coach.tasks import TaskKind
from game.logic.commands import TellSkill
from game.logic.round.challenge import Skill
from game.logic.round.round_view import Phase
from tests.support.big_screen import Audience
from tests.support.driver import Driver
from tests.support.tour.groups import two_classes
from tests.support.tour.tasks import DECK, POSITIONS


def live_room(game: Driver) -> Iterator[str]:
    club, group = game.club, two_classes(game.club)[0]
    Import(club.folder, "\n".join(POSITIONS), DECK).advance(60)
    club.tasks.set(group.id, TaskKind.DECK, club.positions.find(DECK))
    club.tasks.set(group.id, TaskKind.TEST)
    game.use("part.together", "live")
    yield "live-group"
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        game.policy.listen_on = other_program.getsockname()
        game.pick("4A")
    yield "live-port-taken"
    game.policy.listen_on = ("127.0.0.1", 0)
    game.use("main")
    yield "live-empty"
    room = Audience(game)
    room.host.addresses += (room.host.address._replace(typed="192.168.100.120:8064", adapter="wlp3s0"),)
    game.app.stage.refresh()
    game.use("address")
    game.wait(NOBODY_MS)
    yield "live-nobody"
    room.host.addresses = (room.host.address,)
    room.come(pupils=24)
    room.room.disconnect(room.tokens[5], game.now)
    yield "live-lobby"
    game.use("lock", "players")
    game.pick(game.app.context.tr("unit.plain", n="Ada"))
    game.use("remove")
    yield "live-players"
    game.use("readmit", "main", "lock", "plan", "boards.less", "boards.less", "boards.less")
    yield "live-set-up"
    game.use("source.task")
    yield "live-set-up-task-test"
    game.use("pick")
    game.pick(game.app.context.tr(club.tasks.of_group(group.id)[0].title))
    yield "live-set-up-task"
    game.use("source.deck")
    yield "live-set-up-deck"
    game.use("source.size", "main", "main")
    yield "live-countdown"
    room.until(Phase.STUDY)
    yield "live-study"
    game.use("close")
    yield "live-stop"
    game.use("main")
    room.hand_in(dict.fromkeys(range(9), 2))
    yield "live-count"
    game.use("door")
    yield "live-door"
    game.use("main")
    room.play()
    game.use("main")
    room.play(3)
    yield "live-reveal"
    game.use("main")
    yield "live-podium"
    game.use("done", "close")
    yield "live-close"
    game.use("confirm", "live")
    game.pick("4A")
    Audience(game).room.connect("one of them, at the host's new address", game.now)
    yield "live-strangers"
    room = Audience(game)
    room.come(guests=1)
    game.use("plan", "source.size", "main", "main")
    room.play(1)
    assert game.app.context.tr("live.no_places")[:4] in " ".join(game.texts)
    yield "live-one-player"


def live_crowd(game: Driver) -> Iterator[str]:
    game.use("part.together", "live")
    room = Audience(game)
    room.come(guests=200)
    game.use("lock")
    yield "live-200"
    game.use("plan", "source.questions", "teams", "main", "main")
    for number in range(3):
        room.hand_in(dict.fromkeys(range(150), number % 2))
        yield f"live-question-{number}"
        game.use("main")
        game.frame()
        yield f"live-answer-{number}"
        game.use("main")
    game.use("close", "confirm")
    yield "live-level"
    game.use("done", "plan", "source.size", "pieces.more", "pieces.more", "teams", "main", "main")
    room.hand_in({device: min(device, 8) for device in range(200)})
    game.use("close", "confirm")
    yield "live-podium-of-three"


def live_test(game: Driver) -> Iterator[str]:
    game.use("part.together", "live")
    room = Audience(game)
    room.come(guests=4)
    game.use("plan", "source.test")
    yield "live-set-up-test"
    game.use("main", "main")
    for device in range(3):
        room.send(device, TellSkill(list(Skill)[1 + device % 2]))
    yield "live-skills"
    for number in range(9):
        game.use("main")
        room.play(number)
        if number == 1:
            yield "live-between"
    yield "live-chart"
