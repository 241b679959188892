"""The screens that the whole games do not reach. They are played without a browser, and then drawn in one."""

import json

from game.live.wire.messages import PONG
from game.live.wire.screens import screen
from game.logic.coach.tasks import TaskKind
from game.logic.commands import Submit
from game.logic.journey.levels import WORLDS
from game.logic.live.plan import LivePlan, Source
from game.logic.round.round import COUNTDOWN_MS
from tests.support.browser import LYING_PHONE, SIZES, SMALL
from tests.support.tactics import PROMOTION, import_puzzle
from tests.support.wired_room import Phone, WiredRoom

IN_THE_GAMES = {
    *("lobby", "guest", "late", "look_up", "countdown", "study", "recall", "question", "marks"),
    *("podium", "result", "leaderboard"),
}
LISTS = ("names", "menu")


def tour(club):
    """The last sight of each kind of screen in a full class with tasks, by its name."""
    group = club.groups.create("4A")
    club.groups.enrol(group, [f"Maximiliane {number}" for number in range(24)])
    import_puzzle(club.folder, *PROMOTION)
    puzzles = club.tasks.set(group.id, TaskKind.PUZZLES, club.positions.find("Puzzles"))
    levels = club.tasks.set(group.id, TaskKind.JOURNEY, part=(4, WORLDS[0].levels[-1].number))
    test = club.tasks.set(group.id, TaskKind.TEST)
    wired = WiredRoom(club, group)
    phone, idle = wired.join("Maximiliane 1"), wired.join()
    Phone(wired)

    def study(*keys):
        for key in keys:
            phone.press(key)
        wired.wait(COUNTDOWN_MS)
        phone.press("done")

    study("alone", f"task.{puzzles.id}")
    for name in ("e7", "e8"):
        phone.do("tap", square=name)
    while phone.screen["name"] in ("tactic", "piece_check"):
        phone.press("pass")
    phone.press("next")
    phone.press("next")
    phone.press(f"task.{levels.id}")
    phone.press("back")
    study(f"task.{test.id}", "skill.club")
    phone.hand_in({"g1": "K"})
    wired.start(LivePlan(Source.QUESTIONS, on_devices=True, teams=True))
    for answers in (True, False):
        wired.to_recall()
        if answers:
            idle.do("pick", piece="Q")
            for name in ("a4", "b4", *idle.pieces):
                idle.do("tap", square=name)
        wired.host(Submit())
    wired.start(LivePlan(Source.TEST))
    for _ in range(9):
        wired.to_recall()
        idle.hand_in({"g1": "K"})
        wired.host(Submit())
    wired.room.lock()
    wired.room.remove(wired.room.lobby().seats[0].seat)
    wired.wait()
    heard = (pair for one in wired.phones for pair in zip(one.heard, one.sights, strict=True))
    return {json.loads(text)["name"]: sight for text, sight in heard}, wired.now


def test_the_rarer_screens_fit_and_have_no_fault(room, handheld):
    sights, now = tour(room.club)
    assert sights.keys() >= {"finding", "summary", "pause", "removed", "locked", "tactic", "piece_check"}
    phone, links = handheld(room.host.address.url, language="de", pump=room.pump), []

    def stand_in(link):
        link.on_message(lambda _: link.send(PONG))
        links.append(link)

    phone.page.route_web_socket("**/ws*", stand_in)
    phone.page.reload()
    phone.until(lambda: phone.has("body") and links, "link")
    for name in sorted(sights.keys() - IN_THE_GAMES):
        links[-1].send(screen(sights[name], "de", now))
        is_long = name in ("finding", "skill")
        phone.inspect(name, scrolls=SIZES if name in LISTS else (SMALL, LYING_PHONE) * is_long)

    links[-1].send(screen(sights["tactic"], "de", now))
    phone.reach("tactic")
    phone.page.evaluate("""() => {
      const main = document.querySelector(".main");
      main.style.cssText = "flex: none; width: 20px";
      main.before(document.createElement("button"));
    }""")
    found = "\n".join([*phone.layout_faults(), *phone.axe_faults()])
    for fault in ("button-name", "clipped: ", "small: ", "broken: "):
        assert fault in found, "the checks miss a fault that is there"
