"""A kiosk's visitors."""

from collections.abc import Iterator
from pathlib import Path

from game.club.decks.importer import Import
from game.club.kiosk.visitors import ENOUGH_TO_COMPARE
from game.config.values import KIOSK_MODES, Config
from tests.support.driver import Driver
from tests.support.rounds import play

CONFIG = Config(pin="2468", blocked_words=("rude",))
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" width="120" height="80" viewBox="0 0 120 80">
<path d="M0 28L60 0L120 28ZM12 34h16v32h-16zM52 34h16v32h-16zM92 34h16v32h-16zM0 70h120v10H0z"
fill="#9B1B30"/>
</svg>"""


def branded(config: Config, folder: Path) -> Config:
    """With every choice, and all that an operator can add."""
    (folder / "logo.svg").write_text(LOGO)
    Import(folder, "k7/8/8/3q4/8/8/8/K7 Two kings and a queen", "Ours").advance(60)
    return config._replace(
        title="The Memory Lab",
        modes=KIOSK_MODES,
        deck="Ours",
        logo=str(folder / "logo.svg"),
        accent="#9B1B30",
        sponsor=(("", "With the support of the Friends of the Museum"),),
        welcome=(("", "Welcome to the gallery of the mind. How much can you take in at a glance?"),),
        credits_per_game=2,
    )


def _crowd(game: Driver, choice: str, rounds: int) -> None:
    """Earlier visitors, who miss between none and three pieces."""
    for count in range(rounds):
        session = game.policy.first_session()
        (session.start_for if choice in game.policy.leaderboards else session.start)(choice)
        for _ in range(2 if session.mode.is_run else 1):
            play(session, count % 4 + 18 * session.mode.is_run)


def exhibit(game: Driver) -> Iterator[str]:
    _crowd(game, "experiment", 3)
    yield "branded-watch"
    game.to_teaser()
    yield "branded-ask"
    game.key("5")
    yield "branded-start"
    game.use("experiment")
    yield "experiment-intro"
    game.use("main")
    yield "coins"
    for _ in range(3):
        game.key("5")
    game.finish_round(19)
    yield "experiment-result"
    game.use("main")
    game.finish_round(21)
    game.use("main")
    yield "experiment-end"
    game.use("main", "deck")
    game.finish_round()
    yield "own-result"


def visit(game: Driver) -> Iterator[str]:
    _crowd(game, "medium", ENOUGH_TO_COMPARE)
    game.to_teaser()
    yield "attract"
    game.wait(20_000)
    game.to_teaser()
    game.use("answer.0")
    yield "attract-answered"
    game.wait(2000)
    game.pad("up")
    yield "start"
    game.wait()
    game.app.stage.view.controls["eyes"].activate()
    yield "kiosk-eyes"
    game.app.stage.view.controls["main"].activate()
    game.wait(700)
    game.app.stage.view.controls["help"].activate()
    yield "help-stick"
    game.use("main", "climb")
    for misses in (0, 0, 1, 0, 0, 2):
        game.finish_round(misses)
        game.use("main")
    game.to_recall()
    yield "climb"
    game.use("close")
    yield "climb-leave"
    game.use("main")
    game.submit()
    yield "climb-result"
    game.use("main")
    yield "climb-summary"
    game.use("sign")
    game.type("kkk")
    game.use("main")
    yield "name-refused"
    for _ in range(3):
        game.key("backspace")
    game.type("김민")
    yield "name-pending"
    for _ in range(2):
        game.key("backspace")
    game.use("avatar.Q")
    game.type("wam")
    yield "name-initials"
    game.use("main")
    yield "leaderboard-kiosk"
    game.use("close", "close", "medium")
    game.finish_round()
    yield "visitor-result"
    game.use("sign")
    yield "who"
    game.use("same", "period.week")
    yield "leaderboard-week"
    game.use("close", "close")
    yield "start-again"
    game.wait(61_000)
    yield "idle"
    game.wait(20_000)
