"""Puzzles and Journey levels that are set as tasks, played through a device's JSON."""

import json
from contextlib import closing

import pytest

from game.club import Club
from game.i18n import languages
from game.live.wire.screens import screen
from game.logic.coach.tasks import TaskKind
from game.logic.journey import progress
from game.logic.journey.help import Help
from game.logic.journey.levels import WORLDS, level_at
from game.logic.round.round import COUNTDOWN_MS
from tests.support.rounds import achieve, seat
from tests.support.tactics import BACK_RANK, PROMOTION, import_puzzle
from tests.support.wired_room import WiredRoom, objects_in


@pytest.fixture
def wired(tmp_path):
    """Afterwards, each kind of screen that it sent is worded in every language."""
    with closing(Club(tmp_path, seed=1)) as club:
        group = club.groups.create("4A")
        club.groups.enrol(group, ["Ada"])
        made = WiredRoom(club, group, hosted=False)
        yield made
        (phone,) = made.phones
        kinds = {json.loads(text)["name"]: one for text, one in zip(phone.heard, phone.sights, strict=True)}
        for language in languages():
            assert {json.loads(screen(one, language, 0))["lang"] for one in kinds.values()} == {language}


def begin_puzzle(wired, puzzle):
    club = wired.room.club
    import_puzzle(club.folder, *puzzle)
    task = club.tasks.set(wired.room.group.id, TaskKind.PUZZLES, club.positions.find("Puzzles"))
    phone = wired.join("Ada")
    phone.press(f"task.{task.id}")
    wired.wait(COUNTDOWN_MS)
    studied = phone.pieces
    phone.press("done")
    discs = {at: one["disc"] for at, one in phone.screen["board"]["squares"].items()}
    assert discs == {at: "white" if letter.isupper() else "black" for at, letter in studied.items()}
    assert not phone.pieces
    return phone, task


def mark(phone, *squares):
    for square in squares:
        phone.do("tap", square=square)


def standing(wired, task):
    (only,) = wired.room.club.tasks.results(task.group).standings[task.id].values()
    return only


def test_a_puzzle_is_solved_on_discs_and_a_doubled_play_makes_one_move(wired):
    phone, task = begin_puzzle(wired, BACK_RANK)
    mark(phone, "a1", "a1", "h2", "h3", "d2", "d8")
    assert phone.screen["board"]["arrows"] == [["d2", "d8"]]
    twice = [phone.frame("press", key=key) for key in ("play", "pass")]
    for frame in twice:
        phone.send(frame)
    assert "Right! The reply is Rxd8" in phone.texts
    mark(phone, "d1", "d8")
    phone.press("play")
    assert {"Solved!", "31.\xa0Rd8+ Rxd8 32.\xa0Rxd8#"} <= set(phone.texts)
    phone.press("next")
    assert (phone.screen["name"], standing(wired, task)) == ("summary", (1, 1, 100))


def test_a_pawn_can_become_a_knight(wired):
    phone, _ = begin_puzzle(wired, PROMOTION)
    mark(phone, "e7", "e8")
    phone.do("pick", piece="N")
    phone.press("play")
    assert "Right! The reply is Kd7" in phone.texts


def test_a_miss_is_followed_by_the_questions_and_only_then_by_the_position(wired):
    phone, task = begin_puzzle(wired, BACK_RANK)
    phone.press("pass")
    mark(phone, "d2")
    while phone.screen["name"] == "piece_check":
        assert not phone.pieces
        phone.press("pass")
    assert "Memory slipped" in phone.texts and standing(wired, task) == (1, 1, 0)
    assert phone.screen["board"]["squares"]["d2"]["mark"] == "correct"


def play_level(wired, phone, task):
    """Rebuild each board, and guess at a question. Gives each board's first screen after the study."""
    phone.press(f"task.{task.id}")
    asked = []
    while phone.screen["name"] != "summary":
        phone.press("next")
        if phone.screen["name"] == "countdown":
            wired.wait(COUNTDOWN_MS)
            studied = phone.pieces
            phone.press("done")
            for _ in range(4):
                wired.wait(300)
            asked.append(phone.screen)
            if phone.screen["name"] == "question":
                tiles = [one["piece"] for one in objects_in(phone.screen["body"]) if "piece" in one]
                for at in (*phone.pieces, *(f"{file}4" for file in "abcdefgh")):
                    phone.do("tap", square=at)
                phone.do("pick", piece=next(iter(tiles), "K"))
            else:
                phone.hand_in(dict(studied.items() - phone.pieces.items()))
            assert phone.screen["name"] == "result"
            assert [one["key"] for one in phone.screen["actions"]] == ["next"]
    return asked


def test_a_task_of_levels_has_questions_and_the_magpie_and_fills_the_grid(wired):
    task = wired.room.club.tasks.set(
        wired.room.group.id, TaskKind.JOURNEY, part=(4, WORLDS[0].levels[-1].number)
    )
    phone, asked = wired.join("Ada"), []
    while not standing(wired, task).finished:
        asked += play_level(wired, phone, task)
        assert "Level done!" in phone.texts
        phone.press("next")
    assert "question" in {one["name"] for one in asked}
    stolen = [one for one in asked if one["title"].startswith("Put them back")]
    assert stolen
    assert all(one["board"]["squares"] and one["top"][0]["count"] == 0 for one in stolen)


def test_a_hint_shows_on_its_square_and_a_tap_makes_a_shadow_real(wired):
    task = wired.room.club.tasks.set(wired.room.group.id, TaskKind.JOURNEY, part=(3, 3))
    ada = seat(wired.room.club, "Ada").profile
    while progress.help_for(known := ada.club.training.achievements(ada.player.id), level_at(3)) < max(Help):
        for name, value in progress.reached(known, level_at(3), 0):
            achieve(ada, name, value)
    phone = wired.join("Ada")
    phone.press(f"task.{task.id}")
    phone.press("next")
    wired.wait(COUNTDOWN_MS)
    studied = phone.pieces
    phone.press("done")
    hints = phone.screen["board"]["squares"]
    assert hints and hints.keys() <= studied.keys()
    shadow = next(at for at, one in hints.items() if "ghost" in one)
    mark(phone, shadow)
    assert phone.pieces == {shadow: studied[shadow]}
    assert "mark" not in phone.screen["board"]["squares"][shadow]
