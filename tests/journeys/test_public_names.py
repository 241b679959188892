"""How a kiosk asks for names, shows them, and lets its operator approve and remove them."""

import pytest

from game.club.public_names.public_names import remove_name
from game.config.values import Config
from game.logic.players.names import BadNameError
from tests.support.tour.wall import hang, score

KIOSK = Config(languages=("en",), pin="2468")
FULL = KIOSK._replace(initials_only=False)
THREAT = "I know your house"


def ask_for_name(game):
    game.key("return")
    game.use("medium")
    game.finish_round()
    game.use("sign")
    assert game.screen == "name"


def board(game):
    return [entry.name for entry in game.policy.ranking(game.club.leaderboards.read(), "hard", "all_time")]


def open_names(game):
    game.key("f2")
    game.use(*"2468", "main", "tab.names")


def test_a_visitor_signs_with_an_avatar_and_three_initials(start):
    game = start(kiosk=KIOSK)
    ask_for_name(game)
    assert "This will be shown here for everyone to see." in game.texts
    game.use("avatar.Q")
    game.type("adam")
    game.use("main")
    assert [entry.name for entry in game.club.leaderboards.read().everything()] == ["♛ ADA"]
    assert "ADA" in game.texts


def test_a_full_name_is_shown_as_initials_to_its_owner_too(start):
    game = start(kiosk=FULL)
    ask_for_name(game)
    assert any("once staff approve it" in text for text in game.texts)
    game.type("Ada Lovelace")
    game.use("main")
    assert game.screen == "leaderboard" and "A.L." in game.texts
    assert game.app.stage.scene._own_index == 0
    game.use("main")
    game.finish_round()
    game.use("sign")
    assert game.screen == "who" and "A.L." in game.texts


@pytest.mark.parametrize(
    ("config", "name", "shown"),
    [
        (KIOSK, THREAT, ["I.K.Y."]),
        (KIOSK._replace(approve_names=False), "Anne-Marie", ["A.M."]),
        (FULL._replace(approve_names=False), "Anne-Marie", ["Anne-Marie"]),
        (FULL, "Bob", ["Bob"]),
        (FULL, "Kim Karl King", ["K.K."]),
        (FULL, "김민수", ["김."]),
        (FULL, "你 等 着", ["你."]),
        (FULL, "🔪🔪", ["?"]),
        (FULL, "♞ Waiting", ["♞ W."]),
        (FULL._replace(blocked_words=("abc",)), "♞ ABC", []),
    ],
)
def test_how_a_name_is_shown(start, config, name, shown):
    game = start(kiosk=config)
    score(game, name, 5)
    assert board(game) == shown


def test_names_with_the_same_initials_keep_a_rank_each(start):
    game = start(kiosk=FULL)
    for correct, name in enumerate(("Emma", "Erik", "♞ ABC", "♜ ABC"), 1):
        score(game, name, correct)
    assert board(game) == ["♜ ABC", "♞ ABC", "E.", "E."]


def test_one_tap_approves_that_name_and_no_other_for_good(start):
    game = start(kiosk=FULL)
    score(game, "The rapids", 4)
    score(game, "Therapids", 5)
    open_names(game)
    game.use("approve.0")
    assert game.texts.count("Approve") == game.texts.count("Approved") == 1
    game.close()
    assert board(start(kiosk=FULL)) == ["Therapids", "T.R."]


def test_only_the_names_from_before_the_first_start_count_as_approved(start):
    home = start()
    score(home, "Old Timer", 5)
    home.close()
    game = start(kiosk=KIOSK)
    score(game, THREAT, 4)
    game.close()
    assert board(start(kiosk=KIOSK)) == ["Old Timer", "I.K.Y."]
    assert board(start(kiosk=KIOSK._replace(blocked_words=("timer",)))) == ["I.K.Y."]
    assert board(start()) == ["Old Timer", THREAT]


@pytest.mark.parametrize("kiosk", [FULL, None], ids=["kiosk", "plain"])
def test_a_kiosks_wall_cheers_initials_and_follows_an_approval_at_once(start, kiosk):
    panel = start(kiosk=FULL)
    panel.club.worker.wait()
    wall = hang(start(kiosk=kiosk))
    score(wall, "Ada Lovelace", 9)
    assert "A.L. is in the lead!" in wall.texts
    panel.policy.names.approve("Ada Lovelace")
    panel.club.worker.wait()
    wall.wait(500)
    wall.frame()
    assert "Ada Lovelace" in wall.texts


def test_a_removal_tells_its_count_and_takes_the_initials_under_every_avatar(start):
    game = start(kiosk=KIOSK)
    for name in ("♞ ABC", "♜ ABC", "♜ ABD"):
        score(game, name, 5)
    open_names(game)
    game.pick("ABC")
    assert "Entries to be removed: 2. The name cannot be entered again." in " ".join(game.texts)
    game.use("confirm")
    assert board(game) == ["♜ ABD"]
    with pytest.raises(BadNameError):
        game.policy.names.checked("♛ abc")


def test_a_removed_name_is_in_no_file_and_is_refused_until_the_config_allows_it(start):
    game = start(kiosk=FULL)
    score(game, "Zorblat Quux", 5)
    game.policy.names.approve("Zorblat Quux")
    assert remove_name(game.club, "zorblat quux") == 1
    game.close()
    files = [path for path in game.club.folder.rglob("*") if path.is_file()]
    assert files and not [path for path in files if b"zorblat" in path.read_bytes().lower()]
    game = start(kiosk=FULL)
    for typed in ("Zorblat Quux", "z0rblat.quux", "ZórblatQuux"):
        with pytest.raises(BadNameError):
            game.policy.names.checked(typed)
    game.wait(5000)
    score(game, "Zorblat Quux", 6)
    assert len(game.club.leaderboards.read().everything()) == 1
    assert board(game) == []
    lifted = start(kiosk=FULL._replace(allowed_names=("Zorblat Quux",)))
    assert [lifted.policy.names.checked("Zorblat Quux")] == board(lifted) == ["Zorblat Quux"]


def test_a_backup_carries_approvals_and_bans_and_approves_nothing_that_waited(start, run, tmp_path):
    game = start(kiosk=FULL)
    for correct, name in enumerate(("Zorblat", THREAT, "Ada Lovelace"), 1):
        score(game, name, correct)
    game.policy.names.approve("Ada Lovelace")
    remove_name(game.club, "Zorblat")
    game.close()
    backup, new = tmp_path / "kept.jsonl", tmp_path / "new"
    assert run("backup", backup, "--data-dir", game.club.folder)[0] == 0
    assert run("restore", backup, "--data-dir", new)[0] == 0
    assert "zorblat" not in backup.read_text().lower()
    restored = type(game)(new, kiosk=FULL)
    assert board(restored) == ["Ada Lovelace", "I.K.Y."]
    with pytest.raises(BadNameError):
        restored.policy.names.checked("Zorblat")
    restored.close()


def test_the_promised_rank_counts_no_hidden_name(start):
    game = start(kiosk=KIOSK._replace(blocked_words=("abc",)))
    for name in ("♞ ABC", "♜ ABD"):
        score(game, name, 12, "medium")
    ask_for_name(game)
    assert game.app.context.tr("name.ranked", rank=2) in game.texts
    game.type("eva")
    game.use("main")
    assert game.app.stage.scene._own_index == 1
