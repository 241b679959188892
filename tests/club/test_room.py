"""A room: who may sit where, what outlasts it, and a device that plays by itself."""

import threading
from contextlib import closing
from random import Random

import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.club.decks.importer import Import
from game.club.live.sources import deal
from game.i18n import languages, translator
from game.logic.coach.tasks import TaskKind
from game.logic.commands import Again, Back, Done, Leave, Next, Put, Submit, TellSkill
from game.logic.live.nicknames import WORDS, Nickname
from game.logic.live.plan import MOST_DEVICES, LivePlan
from game.logic.live.seating import (
    GONE_MS,
    GONE_WHEN_FULL_MS,
    AloneStage,
    AnotherNickname,
    BeGuest,
    DeviceStage,
    JoinAsGuest,
    NotMe,
    OpenTask,
    PlayAlone,
    SetBoard,
    ShowScores,
    TakeName,
)
from game.logic.live.views import HOST, LiveStage
from game.logic.message import percentage
from game.logic.round.challenge import Skill
from game.logic.round.round import COUNTDOWN_MS
from game.logic.round.round_view import Phase
from game.storage.live import claims
from tests.support.lines import import_lines
from tests.support.room import Hall
from tests.support.rounds import play, seat

FENS = [f"k7/8/8/8/8/8/{pawn}/K6R" for pawn in ("P7", "1P6", "2P5")]
english = translator("en")


@pytest.fixture
def group(club):
    club.players.select(club.players.named("Mum"))
    made = club.groups.create("4A")
    club.groups.enrol(made, ["Ada", "Bo", "Cleo"])
    club.groups.enrol(club.groups.create("4B"), ["Ada", "Zed"])
    return made


@pytest.fixture
def hall(club, group):
    return Hall(club, group)


@pytest.fixture
def served(club, group):
    """Ada is in the menu on the device `a`."""
    hall = Hall(club, group, hosted=False)
    hall.join("a", "Ada")
    return hall


def names(view):
    return {english(offer.face.name): offer.taken for offer in view.names}


def called(view):
    return view.face and english(view.face.name)


def number_of(hall, name):
    return next(one.seat for one in hall.room.lobby().seats if english(one.face.name) == name)


def id_of(club, name):
    return club.players.find(name).id


def start_game(hall):
    room = hall.room
    return room.start(deal(room.club, LivePlan(boards=2, pieces=4), room.group), hall.now)


def to_recall(hall):
    hall.wait(COUNTDOWN_MS)
    hall.room.game.send(HOST, Done())
    hall.wait(500)


def dump(club):
    return club.database.ask(lambda connection: list(connection.iterdump()))


def test_a_room_offers_its_group_or_else_the_family_and_gives_nobody_else(club, hall):
    assert names(hall.come("a")) == {"Ada": False, "Bo": False, "Cleo": False}
    for outsider in ("Zed", "Mum"):
        assert hall.send("a", TakeName(id_of(club, outsider))).stage is DeviceStage.NAMES
    assert names(Hall(club).come("a")) == {"Mum": False}
    assert list(names(Hall(club, club.groups.find("4B")).come("a"))) == ["Ada", "Zed"]


def test_a_name_stays_with_its_device_through_a_restart_and_only_a_hash_is_stored(club, group, hall):
    hall.come("other")
    assert hall.join("secret-token", "Ada").stage is DeviceStage.WAITING
    assert names(hall.send("other", TakeName(id_of(club, "Ada"))))["Ada"]
    assert b"secret-token" not in (club.folder / "history.sqlite3").read_bytes()
    with closing(Club(club.folder)) as again:
        later = Hall(again, group)
        assert names(later.join("other", "Ada"))["Ada"]
        assert names(later.come(claims.digest("secret-token")))["Ada"]
        assert called(later.come("secret-token")) == "Ada"


def test_the_host_gives_a_name_to_another_device_with_its_seat(club, hall):
    hall.join("a", "Ada")
    hall.join("b", "Bo")
    before = number_of(hall, "Ada")
    hall.room.forget(id_of(club, "Ada"))
    assert hall.view("a").stage is DeviceStage.NAMES
    assert (called(hall.join("new", "Ada")), number_of(hall, "Ada")) == ("Ada", before)
    hall.room.forget_all()
    assert not any(names(hall.view("b")).values()) and not claims.load(club.database)


def test_the_command_frees_a_name_while_the_room_is_open(run, hall):
    hall.join("a", "Ada")
    hall.come("new")
    assert run("players", "--forget-device", "ada") == (0, "Ada is free for any device\n", "")
    hall.wait(1000)
    assert (hall.view("a").stage, names(hall.view("new"))["Ada"]) == (DeviceStage.NAMES, False)
    assert run("players", "--forget-device", "Ada") == (0, "no device has taken Ada\n", "")


def test_the_command_frees_all_names_of_a_group_or_of_the_folder(run, club, hall):
    hall.join("a", "Ada")
    hall.join("b", "Bo")
    Hall(club, club.groups.find("4B")).join("z", "Zed")
    for options in (("--forget-device", "Bo"), ("--remove-pin",), ("--group", "5C")):
        assert run("players", "--forget-all-devices", *options)[0] == 2
    assert run("players", "--forget-all-devices", "--group", "4A") == (0, "names freed: 2\n", "")
    hall.wait(1000)
    assert not any(names(hall.view("a")).values())
    assert run("players", "--forget-all-devices")[1] == "names freed: 1\n"
    assert not claims.load(club.database)


def test_the_lobby_notices_devices_that_find_the_names_taken(club, group, hall):
    hall.come("a")
    assert not hall.room.lobby().strangers
    hall.join("a", "Ada")
    moved = Hall(club, group)
    assert not moved.room.lobby().strangers
    moved.come("a at another address")
    assert moved.room.lobby().strangers
    moved.room.disconnect("a at another address", 0)
    assert not moved.room.lobby().strangers
    moved.come("a")
    assert not moved.room.lobby().strangers


def test_the_command_finds_a_namesake_by_her_group_and_names_a_mistake(run, club, hall):
    hall.join("a", "Ada")
    Hall(club, club.groups.find("4B")).join("b", "Ada")
    assert run("players", "--forget-device", "Ada", "--group", "4B")[0] == 0
    assert list(claims.load(club.database)) == [id_of(club, "Ada")]
    for options, cause in [
        (("Nemo",), "no player is called Nemo"),
        (("",), "needs a name"),
        (("Zed", "--group", "4A"), "nobody in 4A is called Zed"),
        (("Ada", "--remove-pin"), "does not go with"),
    ]:
        status, _, errors = run("players", "--forget-device", *options)
        assert status == 2 and cause in errors


def test_of_two_rooms_that_give_one_name_at_once_the_first_keeps_it(club, group, hall):
    with closing(Club(club.folder)) as copy:
        second = Hall(copy, group)
        second.come("late")
        hall.join("a", "Ada")
        second.send("late", TakeName(id_of(club, "Ada")))
        second.wait(1000)
        assert names(second.view("late"))["Ada"]


def test_a_wrong_tap_is_undone_but_a_name_that_was_played_under_stays_with_the_device(served):
    assert not names(served.send("a", NotMe()))["Ada"] and not names(served.come("b"))["Ada"]
    served.join("a", "Bo")
    assert served.send("a", Next(), NotMe()).alone.stage is AloneStage.ROUND
    served.play("a")
    assert not names(served.send("a", Back(), NotMe()))["Bo"] and names(served.view("b"))["Bo"]
    assert called(served.join("a", "Cleo")) == "Cleo"
    assert Hall(served.room.club, served.room.group).come("a").stage is DeviceStage.NAMES


def test_a_shared_tablet_has_a_name_in_each_class(club, group, hall):
    hall.join("tablet", "Bo")
    assert called(Hall(club, club.groups.find("4B")).join("tablet", "Zed")) == "Zed"
    assert called(Hall(club, group).come("tablet")) == "Bo"


def test_a_claim_follows_a_renaming_a_merge_and_a_deletion_and_stays_out_of_backups(club, hall, tmp_path):
    hall.join("a", "Ada")
    hall.join("b", "Bo")
    write_backup(club, tmp_path / "all.backup")
    with closing(Club(tmp_path / "other")) as other:
        restore_backup(other, tmp_path / "all.backup")
        assert other.players.find("Ada") and not claims.load(other.database)
    club.players.merge(club.players.find("Cleo"), club.players.find("Ada"))
    club.players.rename(club.players.find("Bo"), "Bob")
    hall.wait(1000)
    assert [called(hall.view(token)) for token in "ab"] == ["Cleo", "Bob"]
    club.players.delete(id_of(club, "Bob"))
    hall.wait(1000)
    assert names(hall.view("b")) == {"Cleo": True} and len(claims.load(club.database)) == 1


def test_a_guest_plays_alone_and_live_and_leaves_nothing_behind(club, hall):
    before, files = dump(club), set(club.folder.iterdir())
    first = hall.come("g").nickname
    offered = hall.send("g", BeGuest(), AnotherNickname(), JoinAsGuest("no such"))
    assert offered.stage is DeviceStage.GUEST and offered.nickname != first
    assert hall.send("g", JoinAsGuest("Q")).face == (offered.nickname, "Q")
    hall.send("g", PlayAlone(), SetBoard(2, 10), Next())
    result = hall.play("g").result
    assert (result.played.record.score.accuracy, result.standing) == (100, None)
    game = start_game(hall)
    to_recall(hall)
    hall.send("g", Put(0, "K"), Submit())
    assert game.stage is LiveStage.REVEAL
    hall.room.close(hall.now)
    assert (dump(club), set(club.folder.iterdir())) == (before, files)


def test_nicknames_are_distinct_words_in_every_language():
    for language in languages():
        texts = {translator(language)(Nickname(word, 999).text) for word in WORDS}
        assert len(texts) == len(WORDS) and max(map(len, texts)) <= 20


def test_a_full_room_refuses_until_a_device_has_long_gone(hall):
    room = hall.room
    for token in map(str, range(MOST_DEVICES)):
        assert room.connect(token, 0)
        room.obey(token, JoinAsGuest("N"), 0)
    assert len({english(one.face.name).split()[-1] for one in room.lobby().seats}) == MOST_DEVICES >= 200
    for token in "78":
        room.disconnect(token, 0)
    assert not room.connect("late", GONE_WHEN_FULL_MS - 1) and room.view("late").stage is DeviceStage.FULL
    assert room.connect("late", GONE_WHEN_FULL_MS) and len(room.lobby().seats) == MOST_DEVICES - 1
    assert room.connect("8", GONE_WHEN_FULL_MS) and room.view("8").stage is DeviceStage.WAITING
    room.disconnect("9", 0)
    room.advance(GONE_MS)
    assert len(room.lobby().seats) == MOST_DEVICES - 2


def test_a_lock_keeps_out_newcomers_and_tells_them_no_name_but_those_with_a_seat_come_back(club, group):
    Hall(club, group).join("yesterday", "Cleo")
    hall = Hall(club, group)
    hall.join("a", "Ada")
    hall.come("choosing")
    hall.room.lock()
    for view in (hall.send("choosing", JoinAsGuest("N")), hall.come("new"), hall.come("yesterday")):
        assert (view.stage, view.names, view.group) == (DeviceStage.LOCKED, (), "")
    hall.room.disconnect("a", hall.now)
    hall.wait(GONE_MS)
    assert not hall.room.lobby().seats and called(hall.come("a")) == "Ada"
    hall.room.lock(False)
    assert (hall.view("new").stage, called(hall.view("yesterday"))) == (DeviceStage.NAMES, "Cleo")


def test_a_removed_player_stays_out_in_a_private_tab_and_the_class_comes_in(club, hall):
    hall.join("a", "Ada", "10.0.0.7")
    hall.room.remove(number_of(hall, "Ada"))
    assert hall.join("tab", address="10.0.0.7").stage is DeviceStage.REMOVED
    assert hall.send("tab", TakeName(id_of(club, "Bo"))).stage is DeviceStage.REMOVED
    assert called(hall.join("b", "Bo", "10.0.0.8")) == "Bo"
    hall.come("a", "10.0.0.9")
    hall.room.readmit(number_of(hall, "Ada"))
    assert hall.view("tab").stage is DeviceStage.NAMES


def test_a_class_behind_one_address_is_not_shut_out_with_one_pupil(hall):
    hall.join("a", "Ada", "10.0.0.7")
    hall.come("b", "10.0.0.7")
    hall.room.remove(number_of(hall, "Ada"))
    assert called(hall.join("c", "Cleo", "10.0.0.7")) == "Cleo"


def test_a_removed_player_stays_out_whatever_happens_to_her_name_until_readmitted(club, hall):
    hall.join("a", "Ada")
    hall.join("b", "Bo")
    start_game(hall)
    hall.room.remove(number_of(hall, "Ada"))
    hall.room.disconnect("a", hall.now)
    hall.room.end_game(hall.now)
    hall.wait(GONE_MS)
    assert hall.come("a").stage is hall.send("a", NotMe(), PlayAlone()).stage is DeviceStage.REMOVED
    game = start_game(hall)
    assert game.table().playing == 1
    hall.room.readmit(number_of(hall, "Ada"))
    assert hall.view("a").stage is DeviceStage.LIVE
    hall.room.remove(number_of(hall, "Ada"))
    hall.room.forget(id_of(club, "Ada"))
    assert called(hall.join("real", "Ada")) == "Ada" and hall.view("a").stage is DeviceStage.REMOVED
    hall.room.readmit(next(one.seat for one in hall.room.lobby().seats if one.removed))
    assert hall.view("a").is_guest


def test_a_lost_link_comes_back_to_its_pieces_live_and_alone(hall):
    hall.join("a", "Ada")
    hall.join("g")
    start_game(hall)
    to_recall(hall)
    hall.send("g", Put(4, "K"))
    hall.room.disconnect("g", hall.now)
    hall.wait(2000)
    assert [one.away for one in hall.room.lobby().seats] == [False, True]
    assert hall.come("g").live.round.board == {4: "K"}
    hall.room.end_game(hall.now)
    hall.send("a", PlayAlone(), Next())
    first = hall.study("a")[0]
    hall.send("a", first)
    hall.room.disconnect("a", hall.now)
    hall.wait(2 * GONE_MS)
    assert hall.come("a").alone.round.board == dict([first])


def test_a_round_alone_is_an_ordinary_one_and_its_position_shows_only_in_the_study(club, served):
    menu = served.send("a", SetBoard(12, 8), SetBoard(33, 8), SetBoard(6, 0), SetBoard("6", 5)).alone
    assert (menu.pieces, menu.seconds, menu.leaderboard, menu.forecast.board) == (12, 8, "hard", 1731)
    assert not served.send("a", Next()).alone.round.shown
    served.wait(COUNTDOWN_MS)
    fen = served.alone("a").round.shown.fen
    served.wait(8000)
    assert served.alone("a").round.phase is Phase.RECALL and fen.split()[0] not in repr(served.view("a"))
    served.send("a", Leave(), Next())
    seen = served.play("a")
    left, played = club.history()
    assert (left.record.abandoned, left.change.after - 1000, played.record.study_ms) == (
        True,
        menu.forecast.worst_move,
        800,
    )
    assert played.change.before == left.change.after
    assert (seen.result.played.id, seen.result.standing.rank) == (played.id, 1)
    assert [entry.name for entry in club.leaderboards.read().entries("hard")] == ["Ada"]
    assert served.send("a", ShowScores(), Back()).alone == seen
    served.send("a", Again())
    assert served.play("a").result.played.change is None
    assert Hall(club, served.room.group, hosted=False).come("a").alone.pieces == 12


@pytest.mark.parametrize("closes", [False, True])
def test_rounds_that_end_together_are_stored_together_and_before_they_show(club, group, served, closes):
    for token, name in (("b", "Bo"), ("c", "Cleo")):
        served.join(token, name)
    for misses, token in enumerate("abc"):
        served.send(token, Next())
        served.send(token, *served.study(token)[misses:])
    statements, disk_is_free = [], threading.Event()
    club.database.ask(lambda connection: connection.set_trace_callback(statements.append))
    club.worker.go_background()
    club.worker.run(disk_is_free.wait)
    for token in "abc":
        served.room.obey(token, Submit(), served.now)
    served.room.advance(served.now)
    shown = [served.room.view(token).alone.result for token in "abc"]
    if closes:
        served.room.close(served.now)
    disk_is_free.set()
    assert not any(shown)
    if not closes:
        assert [served.alone(token).result.standing.rank for token in "abc"] == [1, 2, 3]
    assert len(list(club.history())) == 3
    assert [entry.name for entry in club.leaderboards.read().everything()] == ["Ada", "Bo", "Cleo"]
    assert statements.count("COMMIT") == 4, "the first alone and then the rest, each with its outbox"


def test_a_leaderboard_ranks_and_names_the_room_alone(club, served):
    for name in ("Zed", "Mum", "Bo"):
        play(seat(club, name), study_ms=100)
    served.send("a", Next())
    assert served.play("a").result.standing.rank == 2
    rows = served.send("a", ShowScores("rush"), ShowScores()).alone.scores
    assert [(row.rank, english(row.face.name), row.own) for row in rows] == [
        (1, "Bo", False),
        (2, "Ada", True),
    ]


def test_a_device_leaves_the_hosts_player_and_her_settings_alone(club, group):
    host, hall = seat(club, "Mum"), Hall(club, hosted=False)
    club.players.select(club.players.named("Dad"))
    hall.join("m", "Mum")
    hall.send("m", SetBoard(2, 3), Next())
    hall.play("m")
    mum = club.players.find("Mum")
    assert (club.players.latest().name, mum.settings) == ("Dad", host.profile.settings)
    assert play(host).played.change.before == mum.rating.value != 1000


@pytest.mark.parametrize("ending", ["game", "remove", "forget", "close"])
def test_a_round_that_the_host_interrupts_costs_nothing(club, hall, ending):
    hall.join("a", "Ada")
    hall.send("a", PlayAlone(), Next())
    hall.study("a")
    {
        "game": lambda: start_game(hall),
        "remove": lambda: hall.room.remove(number_of(hall, "Ada")),
        "forget": hall.room.forget_all,
        "close": lambda: hall.room.close(hall.now),
    }[ending]()
    hall.send("a", Leave())
    hall.room.end_game(hall.now)
    assert not list(club.history())


def test_a_player_who_is_deleted_in_her_round_leaves_no_stranger_behind(club, served):
    served.send("a", Next())
    pieces = served.study("a")
    club.players.delete(id_of(club, "Ada"))
    before = club.players.everyone()
    served.send("a", *pieces, Submit())
    assert club.players.everyone() == before and not list(club.history())


def test_a_task_appears_is_played_in_parts_and_fills_the_grid(club, group, served):
    Import(club.folder, "\n".join(FENS), "Mine").advance(60)
    task = club.tasks.set(group.id, TaskKind.DECK, club.positions.find("Mine"))
    import_lines(club.folder, name="Lines")
    lines = club.tasks.set(group.id, TaskKind.LINES, club.positions.find("Lines"))
    served.wait(1000)
    assert {one.task: one.playable for one in served.alone("a").tasks} == {task.id: True, lines.id: False}
    assert served.send("a", OpenTask(lines.id), OpenTask("none"), OpenTask(task.id)).alone.round
    served.play("a", misses=2)
    assert (1, 3, 50) in [one.standing for one in served.send("a", Back()).alone.tasks]
    for command in (OpenTask(task.id), Next()):
        served.send("a", command)
        served.play("a")
    assert served.send("a", Next()).alone.report.headline == percentage(83)
    assert [one.task for one in served.send("a", Next()).alone.tasks] == [lines.id]
    assert club.tasks.results(group.id).standings[task.id][id_of(club, "Ada")] == (3, 3, 83)


def test_the_memory_test_tells_nothing_until_its_end(club, group, served):
    task = club.tasks.set(group.id, TaskKind.TEST)
    served.wait(1000)
    assert served.send("a", OpenTask(task.id)).alone.introduction.asks_skill
    skill = list(Skill)[-1]
    served.send("a", TellSkill("nonsense"), TellSkill(skill))
    for _ in range(8):
        seen = served.play("a", misses=6)
        assert (seen.stage, seen.result) == (AloneStage.PAUSE, None)
        served.send("a", Next())
    assert served.play("a", misses=6).finding
    assert {one.record.challenge.rules.skill for one in list(club.history())[1:]} == {skill}


def test_the_owner_never_reads_the_disk_or_waits_for_the_worker(club, group, hall, monkeypatch):
    task = club.tasks.set(group.id, TaskKind.TEST)
    programme = deal(club, LivePlan(), group)
    club.worker.go_background()
    owner = threading.current_thread()

    def wait():
        assert threading.current_thread() is not owner

    with monkeypatch.context() as patch:
        patch.setattr(club.worker, "wait", wait)
        hall.join("a", "Ada")
        hall.send("a", PlayAlone(), SetBoard(2, 5), Next())
        hall.play("a")
        hall.send("a", ShowScores(), Back(), Back(), OpenTask(task.id), Next())
        hall.play("a")
        hall.room.start(programme, hall.now)
        hall.room.forget_all()
        hall.room.close(hall.now)
    assert len(list(club.history())) == 2


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_no_name_has_two_devices_and_no_change_goes_untold(club, group, seed):
    rng, hall, linked = Random(seed), Hall(club, group), set()
    room, players = hall.room, [one.id for one in club.players.everyone()]
    commands = [
        *map(TakeName, players),
        *(JoinAsGuest("K"), BeGuest(), NotMe(), ShowScores(), Back(), Leave(), Again(), Put(9, "Q")),
        *(PlayAlone(), Next(), Done(), Submit()) * 3,
    ]
    by_the_host = [
        lambda: room.lock(rng.random() < 0.3),
        lambda: room.remove(rng.randrange(8)),
        lambda: room.readmit(rng.randrange(8)),
        lambda: room.forget(rng.choice(players)),
        lambda: start_game(hall),
        lambda: room.game and room.game.send(HOST, rng.choice([Next(), Submit(), Leave()])),
        *[lambda: room.end_game(hall.now)] * 2,
    ]
    for _ in range(600):
        token, chance = rng.choice("abcd"), rng.random()
        if token not in linked:
            linked.add(token)
            hall.come(token)
        elif chance < 0.04:
            linked.remove(token)
            room.disconnect(token, hall.now)
        elif chance < 0.12:
            rng.choice(by_the_host)()
        else:
            room.obey(token, rng.choice(commands), hall.now)
        hall.wait(GONE_MS if chance > 0.99 else rng.choice([0, 700]))
        faces = [view.face for view in map(hall.view, linked) if view.face]
        assert len(set(faces)) == len(faces)
        assert set(faces) <= {one.face for one in room.lobby().present}
