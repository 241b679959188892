from tests.support.disk import full_disk
from tests.support.rounds import play, seat

NOT_SAVED = "Not saved: cannot write to disk"


def test_at_home_a_name_holds_one_rank(game):
    club = game.profile.club
    play(seat(club, "Bo"), misses=1)
    for misses in (0, 0, 2):
        assert play(game.session, misses, mode="classic").standing.rank == 1
    game.use("part.scores")
    assert [entry.name for entry in game.app.stage.scene.entries] == ["Åse", "Bo"]
    assert game.app.stage.scene._own_index == 0


def test_a_deletion_that_the_disk_does_not_take_is_told(game):
    game.use("players")
    assert NOT_SAVED not in game.texts
    with full_disk("history", "boards"):
        game.use("delete", "confirm")
        assert NOT_SAVED in game.texts
