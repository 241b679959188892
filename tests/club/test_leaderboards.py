"""Removals, resets and changes to players, as the leaderboards and their copies follow them."""

from contextlib import closing

import pytest

from game.club import Club
from game.club.backup import restore_backup, write_backup
from game.club.calendar import local_week
from game.club.public_names.public_names import remove_name
from game.logic.leaderboard.boards import LEADERBOARD_SIZE, LEADERBOARDS, Entry, Leaderboards
from game.logic.public_names import spellings
from game.storage.leaderboard import leaderboard_format, outbox, removals
from game.storage.public_names.name_marks import BANNED
from tests.support.disk import full_disk
from tests.support.machines import Machine
from tests.support.rounds import play, seat

PICKLE = "leaderboard.pickle"
UNDO = ("leaderboard", "--undo-reset", "--board")


@pytest.fixture
def here(tmp_path):
    machine = Machine(tmp_path, "")
    yield machine
    machine.club.close()


@pytest.fixture(params=["alone", "joined"])
def either(request, here):
    if request.param == "joined":
        here.club.close()
        Club(here.folder, shared=True).leaderboards.post()
        here.restart()
        assert here.club.shared
    return here


def files_with(folder, name):
    pickled = bytes([len(name.encode())]) + name.encode()
    return [path.name for path in folder.glob("leaderboard*") if pickled in path.read_bytes()]


def as_of_an_earlier_release(folder):
    """1.0 and 1.1 did not say in a copy which board was reset."""
    for path in folder.glob("*.before-reset-*"):
        path.write_bytes(leaderboard_format.encode(leaderboard_format.decode(path.read_bytes())))


def test_a_removed_name_is_in_no_copy_and_no_restore_brings_it_back(either):
    backup = either.folder / "all.backup"
    either.play("Rude", "Ann")
    either.play("RUDE", "Bo", leaderboard="hard")
    write_backup(either.club, backup)
    for name in (PICKLE, f"{PICKLE}.bak"):
        (either.folder / f"{name}.damaged-1").write_bytes((either.folder / PICKLE).read_bytes()[:-20])
    either.boards.reset("hard")
    assert either.boards.remove_name("rude") == 2
    either.restart()
    restore_backup(either.club, backup)
    assert either.names() == ["Ann"]
    assert either.names("hard") == ([] if either.club.shared else ["Bo"])
    assert files_with(either.folder, "Rude") == files_with(either.folder, "RUDE") == []
    assert f"{PICKLE}.damaged-1" in files_with(either.folder, "Ann")
    either.play("Rude")
    assert either.names() == ["Ann", "Rude"]


def test_removals_that_arrive_in_the_history_are_followed(either):
    rude = either.entry("Rude")
    either.enter(rude, either.entry("Ann"), either.entry("Bo", leaderboard="hard"))
    either.boards.reset("hard")
    either.club.database.write(lambda connection: removals.add(connection, [rude.id, "unknown"]))
    either.boards.post()
    assert (either.names(), files_with(either.folder, "Rude")) == (["Ann"], [])


def test_removed_entries_push_nobody_off_as_they_pass(here):
    rude = [here.entry(f"Rude {number}", 1) for number in range(LEADERBOARD_SIZE)]
    here.enter(*rude)
    here.boards.remove(lambda entry: True)
    here.play("Ann")
    here.enter(*rude)
    assert here.names() == ["Ann"]


def test_a_removal_on_a_full_disk_is_finished_at_the_next_start(here):
    here.play("Rude", "Ann")
    here.play("Bo", leaderboard="hard")
    here.boards.reset("hard")
    with full_disk("boards"):
        here.boards.remove_name("Rude")
        assert (here.names(), here.club.saved) == (["Ann"], False)
        here.club.close()
    here.club = Club(here.folder)
    here.restart()
    assert files_with(here.folder, "Rude") == []


def test_a_deleted_player_leaves_the_copies_and_comes_back_with_a_restore(here):
    backup = here.folder / "all.backup"
    player = play(seat(here.club, "Åse")).played.player
    write_backup(here.club, backup)
    here.play("Bo", leaderboard="hard")
    here.boards.reset("hard")
    here.club.players.delete(player)
    assert files_with(here.folder, "Åse") == []
    restore_backup(here.club, backup)
    assert here.names() == ["Åse"]


@pytest.mark.parametrize("earlier", [False, True])
def test_undoing_a_reset_merges_and_touches_no_other_board(here, run, earlier):
    here.play("Ann", "Bo")
    here.play("Cy", leaderboard="hard")
    here.play("Di", leaderboard="easy")
    here.boards.reset("medium")
    here.play("Ed")
    here.boards.reset("hard")
    here.play("Flo", leaderboard="easy")
    if earlier:
        as_of_an_earlier_release(here.folder)
    assert run(*UNDO, "easy") == (2, "", "chess-memory: the easy board has no reset to undo\n")
    assert run(*UNDO, "medium") == (0, "entries brought back: 2, later entries kept: 1\n", "")
    assert here.names() == here.names(today=True) == ["Ann", "Bo", "Ed"]
    assert (here.names("hard"), here.names("easy")) == ([], ["Di", "Flo"])
    assert run(*UNDO, "medium")[0] == 2
    assert (run(*UNDO, "hard")[0], here.names("hard")) == (0, ["Cy"])


@pytest.mark.parametrize("earlier", [False, True])
def test_resets_are_undone_from_the_last(here, run, earlier):
    for name in ("Ann", "Bo"):
        here.play(name)
        here.boards.reset("medium")
    if earlier:
        as_of_an_earlier_release(here.folder)
    assert (run(*UNDO, "medium")[0], here.names()) == (0, ["Bo"])
    assert (run(*UNDO, "medium")[0], here.names()) == (0, ["Ann", "Bo"])


def test_an_earlier_releases_removal_is_not_taken_for_a_reset(here, run):
    here.play("Rude", "Ann")
    here.play("Bo", leaderboard="hard")
    here.boards.reset("hard")
    as_of_an_earlier_release(here.folder)
    here.boards.edit(lambda entry: None if entry.name == "Rude" else entry)
    assert (run(*UNDO, "medium")[0], here.names()) == (2, ["Ann"])


def test_what_comes_back_has_followed_removals_and_players(here, run):
    for name in ("Rude", "Ann", "Bo", "Bob", "Gone"):
        play(seat(here.club, name))
    here.boards.reset("medium")
    copy = here.folder / f"{PICKLE}.before-reset-1"
    untouched, players = copy.read_bytes(), here.club.players
    assert run("leaderboard", "--remove-name", "Rude")[1] == "entries removed: 1\n"
    players.rename(players.find("Ann"), "Anna")
    players.merge(players.find("Bo"), players.find("Bob"))
    players.delete(players.find("Gone").id)
    copy.write_bytes(untouched)
    assert (run(*UNDO, "medium")[0], here.names()) == (0, ["Anna", "Bo", "Bo"])


def test_a_kiosks_week_comes_back_too(here, run):
    here.boards.keeps_week = True
    here.play(*(f"Old {number}" for number in range(LEADERBOARD_SIZE)), solve_ms=1, ago=10**10)
    here.enter(here.entry("Ann")._replace(played_ms=local_week(here.club.clock()).start))
    here.boards.reset("medium")
    run(*UNDO, "medium")
    assert [entry.name for entry in here.boards.read().of_week["medium"]] == ["Ann"]


def test_an_undo_that_cannot_be_done_says_why_and_loses_nothing(here, run):
    assert "need --board" in run("leaderboard", "--undo-reset")[2]
    assert "only one of" in run(*UNDO, "medium", "--reset")[2]
    here.play("Ann")
    here.boards.reset("medium")
    with full_disk("boards"):
        assert "not saved" in run(*UNDO, "medium")[2]
    copy = here.folder / f"{PICKLE}.before-reset-1"
    sound = copy.read_bytes()
    copy.write_bytes(sound[:50])
    assert f"{copy.name} cannot be read" in run(*UNDO, "medium")[2]
    copy.write_bytes(sound)
    assert (run(*UNDO, "medium")[0], here.names()) == (0, ["Ann"])
    Club(here.folder, shared=True).leaderboards.reset("medium")
    assert run(*UNDO, "medium")[1] == "entries brought back: 1, later entries kept: 0\n"


CHANGES = {
    "delete": (lambda players: players.delete(players.find("Bo").id), ["Ann"], ["Ann"]),
    "merge": (lambda players: players.merge(*map(players.find, ("Ann", "Bo"))), ["Ann"], ["Ann", "Ann"]),
    "rename": (lambda players: players.rename(players.find("Bo"), "Cy"), ["Ann", "Cy"], ["Ann", "Cy"]),
}


@pytest.mark.parametrize("full", [("history",), ("boards",), ("history", "boards")], ids="+".join)
@pytest.mark.parametrize("kind", CHANGES)
@pytest.mark.parametrize("recovers", [False, True])
def test_a_change_to_a_player_is_all_or_nothing(either, full, kind, recovers):
    def state(club):
        entries = club.leaderboards.read().entries("medium")
        return [sorted(each.name for each in part) for part in (club.players.everyone(), entries)]

    change, *changed = CHANGES[kind]
    for name in ("Ann", "Bo"):
        play(seat(either.club, name))
    with full_disk(*full):
        change(either.club.players)
        assert (state(either.club), either.club.saved) == (changed, False)
    if recovers:
        either.club.retry_saving()
        assert either.club.saved
    with closing(Club(either.folder)) as after_a_kill:
        done = recovers or "history" not in full
        assert state(after_a_kill) == (changed if done else [["Ann", "Bo"]] * 2)
        after_a_kill.open_for_play()
        assert bool(files_with(either.folder, "Bo")) != done


def test_an_unsaved_merge_posts_none_of_a_guests_entries(here):
    guest = seat(here.club)
    play(guest)
    ann = here.club.players.enrol("Ann")
    with full_disk("history"):
        here.club.players.merge(ann, guest.profile.player)
        assert here.names() == ["Ann"]
    with closing(Club(here.folder)) as after_a_kill:
        assert after_a_kill.leaderboards.read().everything() == []
        assert len(outbox.unsigned(after_a_kill.database)) == 1


def test_one_name_pushes_nobody_off_and_the_command_lists_every_entry(either, run):
    either.play("Ann", solve_ms=9000)
    either.play(*["Fast"] * 250, solve_ms=1)
    assert play(seat(either.club, "Bo"), misses=1).standing.rank == 3
    either.restart()
    for own in (False, True):
        assert either.names(own=own) == either.names(own=own, today=True) == ["Ann", "Bo", *["Fast"] * 200]
    assert run("leaderboard", "--board", "medium", "--remove", "201")[1] == "entries removed: 1\n"
    assert "Ann" not in either.names()


def test_the_fullest_boards_fit_in_the_file():
    def table(board, period):
        return tuple(
            Entry(f"{period}{board}{n}".rjust(32, "0"), board, f"{n:03}{'🙂' * 17}", *[2**40] * 6, f"{n:032}")
            for n in range(2 * LEADERBOARD_SIZE)
        )

    all_time, day, week = ({board: table(board, period) for board in LEADERBOARDS} for period in range(3))
    content = leaderboard_format.encode(Leaderboards(all_time, "day", day, week))
    assert len(content) <= leaderboard_format.MAX_BYTES


@pytest.mark.parametrize("board", ["", "medium"])
def test_a_removed_players_pushed_off_score_does_not_return(either, board):
    club, backup = either.club, either.folder / "all.backup"
    either.enter(*(either.entry("Ann", leaderboard="medium")._replace(correct=5) for _ in range(199)))
    rude = seat(club, "Rude")
    pushed_off = play(rude, misses=3).played.id
    write_backup(club, backup)
    either.wrong_by = 86_400_000
    play(rude)
    assert pushed_off not in {entry.id for entry in club.leaderboards.read().everything()}
    club.leaderboards.remove_name("Rude", board)
    restore_backup(club, backup)
    assert set(either.names()) == {"Ann"}


def test_a_players_removal_from_one_board_spares_their_others(here):
    session = seat(here.club, "Rude")
    for pieces in (2, 6):
        session.profile.change_settings(pieces=pieces)
        play(session, mode="classic")
    assert here.boards.remove_name("Rude", "easy") == 1
    assert (here.names("easy"), here.names("medium")) == ([], ["Rude"])


def test_a_player_loses_a_removed_name_only_in_a_group(either, run):
    player = play(seat(either.club, "Emma")).played.player
    assert run("leaderboard", "--remove-name", "Emma")[1] == "entries removed: 1\n"
    assert (either.names(), either.club.players.load(player).name) == (
        [],
        "?" if either.club.shared else "Emma",
    )


def test_a_banned_visitors_pushed_off_score_does_not_return(either):
    club, backup = either.club, either.folder / "all.backup"
    either.enter(*(either.entry("Ann", 2000) for _ in range(199)), pushed_off := either.entry("♞ QZQ"))
    write_backup(club, backup)
    either.wrong_by = 86_400_000
    either.play("♞ QZQ", solve_ms=1000)
    assert pushed_off not in club.leaderboards.read().everything()
    remove_name(club, "qzq")
    restore_backup(club, backup)
    assert (set(either.names()), files_with(either.folder, "♞ QZQ")) == ({"Ann"}, [])


def test_one_players_backup_takes_no_ban_to_another_machine(here, tmp_path_factory):
    play(session := seat(here.club, "Emma"))
    here.play("Bo")
    remove_name(here.club, "Bo")
    for player, bans_there in ((session.profile.player, False), (None, True)):
        folder = tmp_path_factory.mktemp("elsewhere")
        write_backup(here.club, backup := folder / "taken.backup", player)
        with closing(Club(folder)) as there:
            restore_backup(there, backup)
            assert there.players.find("Emma")
            assert there.name_marks.read().has(BANNED, spellings("Bo")) == bans_there


def test_a_ban_spares_what_is_played_after_it_in_a_restore(here):
    session, backup, own = seat(here.club, "Emma"), here.folder / "all.backup", here.folder / "own.backup"
    play(session)
    here.play("Bo")
    for name in ("Emma", "Bo"):
        remove_name(here.club, name)
    play(session)
    here.play("Bo")
    write_backup(here.club, backup)
    write_backup(here.club, own, session.profile.player)
    here.boards.reset("medium")
    restore_backup(here.club, own)
    assert here.names() == ["Emma"]
    restore_backup(here.club, backup)
    assert here.names() == ["Bo", "Emma"]
