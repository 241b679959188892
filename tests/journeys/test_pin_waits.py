"""The wait after wrong PINs, through restarts and wrong clocks."""

import pytest

from game.config.values import Config
from game.storage.history import state
from tests.support.tour.coach import enter_pin

YEAR_MS = 365 * 86_400_000


@pytest.fixture(params=["coach", "operator"])
def at_the_pad(request, start):
    """Starts the game with its clock at this time, and goes to the pad."""

    def open_pad(clock_ms=None):
        game = start(kiosk=Config(pin="2468")) if request.param == "operator" else start(player="Åse")
        if clock_ms is not None:
            game.epoch_ms = clock_ms - game.now
        if request.param == "operator":
            game.key("f2")
        else:
            game.club.pin.set("2468")
            game.use("settings", "backup")
        assert game.screen == "pin"
        return game

    return open_pad


def seconds_left(game):
    return game.app.stage.scene.pulse()


def fail(game, times):
    for _ in range(times):
        game.wait(seconds_left(game) * 1000)
        enter_pin(game, "1")
    return game.club.clock()


def opens(game):
    enter_pin(game, "2468")
    return game.screen != "pin"


def test_a_wait_goes_on_after_a_restart_and_still_doubles(at_the_pad):
    game = at_the_pad(fail(at_the_pad(), 6) + 10_000)
    assert seconds_left(game) == 30
    assert not opens(game)
    fail(game, 1)
    assert seconds_left(game) == 80


def test_a_restart_gives_no_free_tries_but_the_right_pin_does(at_the_pad):
    game = at_the_pad(fail(at_the_pad(), 2))
    fail(game, 1)
    assert seconds_left(game) == 5
    game.wait(5000)
    assert opens(game)
    game = at_the_pad(game.club.clock())
    fail(game, 2)
    assert seconds_left(game) == 0


def test_a_clock_set_back_costs_one_wait_at_most(at_the_pad):
    long_ago = fail(at_the_pad(), 6) - 20 * YEAR_MS
    assert seconds_left(at_the_pad(long_ago)) == 40
    assert opens(at_the_pad(long_ago + 42_000))


def test_a_clock_set_forward_locks_nobody_out(at_the_pad):
    assert opens(at_the_pad(fail(at_the_pad(), 6) + YEAR_MS))


@pytest.mark.parametrize("jump", [-YEAR_MS, YEAR_MS])
def test_a_running_wait_ignores_the_clock(at_the_pad, jump):
    fail(game := at_the_pad(), 6)
    game.epoch_ms += jump
    assert not opens(game)
    game.wait(40_000)
    game.use("main")
    assert game.screen != "pin"


def test_a_pad_that_is_open_in_another_copy_waits_too(at_the_pad):
    other = at_the_pad()
    other.epoch_ms = fail(at_the_pad(), 6) - other.now
    assert not opens(other)


def test_a_damaged_record_is_no_wait(at_the_pad):
    game = at_the_pad()
    for owner in ("coach", "operator"):
        game.club.database.write(
            lambda connection, key=f"wrong pins {owner}": state.put(connection, key, "9 x")
        )
    assert opens(game)


def test_a_new_pin_owes_no_wait(game, run):
    game.club.pin.set("1357")
    game.use("part.together", "coach", "main")
    fail(game, 8)
    game.use("close")
    run("players", "--remove-pin")
    game.use("main", "pin")
    enter_pin(game, "2468")
    enter_pin(game, "2468")
    game.use("close", "coach", "main")
    assert opens(game)
