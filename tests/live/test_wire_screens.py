"""Whole games through the JSON: what a device is told, what it is never told, and what its touches do."""

import json
from contextlib import closing
from pathlib import Path

import chess
import pytest

from game.club import Club
from game.club.decks.importer import Import
from game.i18n import languages
from game.live.wire.screens import screen
from game.logic.coach.tasks import TaskKind
from game.logic.commands import Next, Submit
from game.logic.live.plan import LivePlan, Source
from game.logic.round.round import COUNTDOWN_MS
from tests.support.wired_room import Phone, WiredRoom, by_name, objects_in

FENS = ["k7/8/8/8/8/8/P7/K6R", "8/8/3k4/1q6/8/5N2/8/6K1"]
DECK = LivePlan(Source.DECK, boards=2, deck="Mine")
ICONS = {path.stem for path in (Path(__file__).parents[2] / "sprites" / "icons").iterdir()}


@pytest.fixture
def club(tmp_path):
    with closing(Club(tmp_path, seed=1)) as opened:
        yield opened


@pytest.fixture
def wired(club):
    """A room of 4A. Afterwards, all that it sent is searched for an outsider, and worded in each language."""
    club.groups.enrol(club.groups.create("5B"), ["Zelda"])
    group = club.groups.create("4A")
    club.groups.enrol(group, ["Ada", "Bo", "<b>{n}"])
    Import(club.folder, "\n".join(FENS), "Mine").advance(60)
    made = WiredRoom(club, group)
    yield made
    one_of_each = {}
    for phone in made.phones:
        for sight, text in zip(phone.sights, phone.heard, strict=True):
            assert "Zelda" not in text
            assert len(text) < 6000
            assert {one["icon"] for one in objects_in(json.loads(text)) if "icon" in one} <= ICONS
            one_of_each[json.loads(text)["name"]] = sight
    for language in languages():
        assert {json.loads(screen(one, language, 0))["lang"] for one in one_of_each.values()} == {language}


def squares_told(phone):
    """For each kind of screen, every square that any of its messages names anywhere."""
    told = {}
    for text in phone.heard:
        if named := {name for name in chess.SQUARE_NAMES if f'"{name}"' in text or f'"{name},' in text}:
            told.setdefault(json.loads(text)["name"], set()).update(named)
        assert "/8/" not in text
    return told


def names_of(phone):
    return list(dict.fromkeys(json.loads(text)["name"] for text in phone.heard))


def facts_of(phone):
    return {
        one["label"]: one["value"] for one in objects_in(phone.screen) if {"label", "value"} <= one.keys()
    }


def test_a_live_game_from_the_names_to_the_podium(wired):
    ada, bo, guest = wired.join("Ada"), wired.join("Bo"), wired.join()
    wired.start(DECK._replace(teams=True))
    wired.to_recall()
    ada.hand_in({"a8": "k", "a1": "K", "h1": "Q", "a3": "P"})
    bo.hand_in(by_name(FENS[0]))
    late = wired.join("<b>{n}")
    assert "You play from the next board." in late.texts
    wired.host(Submit())
    assert {at: one["label"] for at, one in ada.screen["board"]["squares"].items()} == {
        "a1": "a1, white king, Correct",
        "h1": "h1, white queen, Wrong, Missed: white rook",
        "a2": "a2, Missed: white pawn",
        "a3": "a3, white pawn, Wrong",
        "a8": "a8, black king, Correct",
    }
    assert ada.screen["board"]["arrows"] == [["a3", "a2"]]
    assert ada.texts[:3] == ["Board 1 of 2", "50 %", "Rank 2"]
    assert ada.texts[3].startswith("Team ")
    wired.to_recall()
    ada.hand_in(by_name(FENS[1]))
    wired.host(Submit())
    assert "Rank 1 · up 1" in ada.texts
    wired.host(Next())
    assert names_of(ada) == ["names", "lobby", "look_up", "recall", "done", "marks", "podium"]
    assert {"Rank 1", "150 points"} <= set(ada.texts)
    assert [phone.screen["body"][0]["icon"] for phone in (ada, late)] == ["trophy", "flag"]
    assert late.screen["top"][0]["name"] == "<b>{n}"
    guest.press("alone")
    assert guest.screen["name"] == "menu"


def test_nobody_is_first_or_has_a_trophy_without_a_point(wired):
    phones = wired.join("Ada"), wired.join("Bo")
    wired.start(DECK._replace(boards=1, teams=True))
    wired.to_recall()
    for phone in phones:
        phone.hand_in({"e4": "Q"})
    wired.host(Next())
    for phone in phones:
        assert names_of(phone)[-2:] == ["marks", "podium"]
        assert not any("Rank" in text or "trophy" in text for text in phone.heard)


@pytest.mark.parametrize("on_devices", [False, True])
def test_a_position_is_told_only_in_its_study_and_its_result_and_never_anothers_board(wired, on_devices):
    ada, bo, idle = wired.join("Ada"), wired.join("Bo"), wired.join()
    wired.start(DECK._replace(on_devices=on_devices))
    wired.to_recall()
    late = wired.join()
    bo.hand_in({"c6": "b"})
    ada.hand_in({"e5": "N"})
    wired.host(Submit())
    position = set(by_name(FENS[0]))
    study = {"study": position} if on_devices else {}
    assert squares_told(ada) == {**study, "recall": {"e5"}, "marks": position | {"e5"}}
    assert (squares_told(idle), squares_told(late)) == (study, {})


def test_the_first_recall_screen_is_the_same_for_two_positions_of_one_size(wired):
    ada, firsts = wired.join("Ada"), []
    wired.start(DECK._replace(on_devices=True))
    for fen in FENS:
        wired.to_recall()
        assert by_name(wired.board.fen) == by_name(fen)
        firsts.append({**ada.screen, "turn": 0, "ack": 0})
        ada.hand_in({"e4": "K"})
    assert firsts[0] == firsts[1]
    assert [tile["label"] for tile in firsts[0]["body"][0]["tiles"]][::11] == ["white king", "black pawn"]


def test_taps_follow_the_games_rules(wired):
    ada = wired.join("Ada")
    wired.start(DECK)
    wired.to_recall()
    steps = [
        ("tap", {"square": "e4"}, {}),
        ("pick", {"piece": "K"}, {}),
        ("tap", {"square": "e4"}, {"e4": "K"}),
        ("pick", {"piece": "q"}, {"e4": "K"}),
        ("tap", {"square": "e4"}, {"e4": "q"}),
        ("put", {"piece": "P", "square": "a1"}, {"e4": "q", "a1": "P"}),
        ("tap", {"square": "a1"}, {"e4": "q"}),
        ("tap", {"square": "b2"}, {"e4": "q", "b2": "P"}),
        ("drag", {"from": "b2", "to": "a1"}, {"e4": "q", "a1": "P"}),
        ("drag", {"from": "e4", "to": ""}, {"a1": "P"}),
        ("press", {"key": "undo"}, {"e4": "q", "a1": "P"}),
    ]
    for do, fields, board in steps:
        ada.do(do, **fields)
        assert ada.pieces == board
    assert ada.screen["board"]["squares"]["e4"]["label"] == "e4, black queen"
    assert ada.screen["body"][0]["held"] == "P"


def test_an_input_counts_once_and_never_on_the_next_board(wired):
    ada = wired.join("Ada")
    wired.start(DECK)
    wired.to_recall()
    ada.do("pick", piece="K")
    tap = ada.frame("tap", square="e4")
    ada.send(tap)
    ada.send(tap)
    assert ada.pieces == {"e4": "K"}
    late = ada.frame("put", piece="Q", square="d1")
    wired.host(Submit())
    wired.to_recall()
    ada.send(late)
    assert (ada.pieces, ada.screen["body"][0]["held"], ada.screen["ack"]) == ({}, "", ada.serial)


def test_an_empty_board_is_handed_in_only_after_a_question(wired):
    ada, _ = wired.join("Ada"), wired.join("Bo")
    wired.start(DECK)
    wired.to_recall()
    ada.do("press", key="confirm")
    ada.press("submit")
    ada.do("put", piece="K", square="e1")
    assert (ada.screen["dialog"]["title"], ada.pieces) == ("The board is empty", {})
    ada.press("stay")
    assert (ada.screen["name"], ada.screen["dialog"]) == ("recall", None)
    ada.press("submit")
    ada.press("confirm")
    assert ada.screen["name"] == "done"


def test_each_kind_of_question_is_answered_by_one_tap_and_not_given_away(wired):
    ada, bo, kinds = wired.join("Ada"), wired.join("Bo"), set()
    wired.start(LivePlan(Source.QUESTIONS, boards=6, pieces=6, on_devices=True))
    for _ in range(6):
        wired.to_recall()
        asked = wired.board.question
        kinds.add(asked.kind)
        assert ada.pieces == by_name(asked.fen)
        assert {one.get("mark", "asked") for one in ada.screen["board"]["squares"].values()} == {"asked"}
        wrong = next(one for one in asked.view.answers if one != asked.answer)
        for phone, (square, letter) in ((ada, asked.answer), (bo, wrong)):
            if asked.choices:
                phone.do("pick", piece=letter)
            else:
                phone.do("tap", square=chess.square_name(square))
        assert ada.screen["title"] == "Yes! Well spotted!" != bo.screen["title"]
        assert bo.screen["board"]["squares"][chess.square_name(asked.square)]["mark"] == "missed"
    assert len(kinds) == 3
    assert squares_told(ada).keys() == {"study", "question", "marks"}


def test_a_live_memory_test_asks_for_the_skill_and_tells_nothing_until_its_end(wired):
    ada = wired.join("Ada")
    wired.start(LivePlan(Source.TEST))
    ada.press("skill.club")
    assert [one["key"] for one in objects_in(ada.screen) if one.get("chosen")] == ["skill.club"]
    for _ in range(9):
        wired.to_recall()
        ada.hand_in({"g1": "K"})
    assert names_of(ada)[2:] == ["skill", "look_up", "recall", "done", "finding"]
    assert squares_told(ada) == {"recall": {"g1"}}


def test_a_taken_name_is_shown_as_such_and_those_kept_out_learn_no_name(wired):
    ada = wired.join("Ada")
    other = Phone(wired)
    assert [one["label"] for one in objects_in(other.screen) if one.get("disabled")] == ["Ada"]
    wired.room.lock()
    wired.room.remove(wired.room.lobby().seats[0].seat)
    assert (other.texts, ada.texts) == (["The room is locked."], ["The host has taken you out of the room."])
    assert not any(name in phone.heard[-1] for name in ("Ada", "4A") for phone in (ada, other))


def play_alone(wired, phone):
    wired.wait(COUNTDOWN_MS)
    position = phone.pieces
    wired.wait(2000)
    phone.press("done")
    assert phone.pieces == {}
    phone.hand_in(position)


def test_playing_alone_from_the_menu_to_the_leaderboard(wired, club):
    other_room = WiredRoom(club, next(one for one in club.groups.all() if one.name == "5B"), hosted=False)
    zelda = other_room.join("Zelda")
    zelda.press("next")
    play_alone(other_room, zelda)
    ada = wired.join("Ada")
    ada.press("alone")
    ada.do("slide", key="pieces", value=9)
    ada.do("slide", key="seconds", value=61)
    assert (facts_of(ada)["Pieces"], facts_of(ada)["Study time"]) == (9, 10)
    assert "Rated, but not on a leaderboard." in ada.texts
    ada.press("suggested")
    assert facts_of(ada)["Pieces"] == 4
    ada.press("preset.medium")
    assert (facts_of(ada)["Board rating"], facts_of(ada)["If you nail it"]) == ("1199", "+300")
    ada.press("next")
    play_alone(wired, ada)
    assert {"Rating": "1300 +300", "Correct": "6", "Study": "2.0 s", "Kings": "2/2"}.items() <= facts_of(
        ada
    ).items()
    assert squares_told(ada).keys() == {"study", "recall", "result"}
    ada.press("scores")
    assert ada.screen["body"][-1]["rows"] == [
        {"cells": ["1", "Ada", "6", "0", "2.0 s", "0.0 s"], "own": True}
    ]
    ada.press("back")
    ada.press("retry")
    assert ada.screen["name"] == "countdown"


def test_leaving_a_shown_round_asks_first_while_the_clock_runs_on(wired, club):
    ada = wired.join("Ada")
    ada.press("alone")
    ada.press("next")
    ada.press("leave")
    assert (ada.screen["name"], list(club.history())) == ("menu", [])
    ada.press("next")
    wired.wait(COUNTDOWN_MS)
    ada.press("leave")
    wired.wait(10_000)
    assert (ada.screen["name"], ada.screen["dialog"]["title"]) == ("recall", "Leave this round?")
    ada.press("confirm")
    assert (ada.screen["name"], facts_of(ada)["Your rating (provisional)"]) == ("menu", "850")


def test_tasks_are_played_to_their_endings(wired, club):
    group = wired.room.group.id
    deck, test = (
        club.tasks.set(group, TaskKind.DECK, club.positions.find("Mine")),
        club.tasks.set(group, TaskKind.TEST),
    )
    ada = wired.join("Ada")
    ada.press("alone")
    ada.press(f"task.{deck.id}")
    for _ in FENS:
        play_alone(wired, ada)
        ada.press("next")
    assert "Task done!" in ada.texts
    ada.press("next")
    ada.press(f"task.{test.id}")
    ada.press("skill.casual")
    for _ in range(8):
        play_alone(wired, ada)
        assert (ada.screen["name"], ada.screen["board"]) == ("pause", None)
        ada.press("next")
    play_alone(wired, ada)
    assert ada.screen["name"] == "finding"
