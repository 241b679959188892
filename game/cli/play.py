"""Starts the game."""

import signal
import sys
from argparse import Namespace
from contextlib import closing
from functools import partial

from game.cli.common import UsageError, open_club, read_config
from game.club import Club
from game.club.activities import ACTIVITIES, ActivityRow, home_form
from game.club.policy import Policy
from game.club.window import opens_fullscreen
from game.config.error_log import log
from game.config.values import Config
from game.i18n import languages
from game.logic.kiosk.wall import WALL
from game.logic.message import Message
from game.logic.party import MOST_PLAYERS
from game.logic.players.player import LEAST_PIECES_FROM_PLAY, Speech
from game.storage.files.files import default_folder
from game.system.speech_thread import system_speaker
from game.ui.app import App
from game.ui.engine import loop
from game.ui.engine.display import Display, NoDisplayError

_NOT_IN_A_KIOSK = ("switch", "player", "pieces", "seconds", "fen", "style", "mode", "players")
_NOT_GUIDED = ("player", "pieces", "seconds", "seed", "fen", "mode", "players")
"""Whoever chooses a player or a board knows the game."""
_CHOOSE_A_BOARD = ("pieces", "seconds", "seed", "fen", "style", "mode", "players")


def run(options: Namespace) -> None:
    config, fault = _config(options)
    config = _with_flags(config, options)
    _check_opening(options)
    # Set before SDL starts, which would turn the signal into an event that a kiosk ignores.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with closing(open_club(options, shared=bool(config.database))) as club:
        fullscreen = not (options.windowed or options.size) and bool(options.kiosk or opens_fullscreen(club))
        try:
            display = Display(options.size, fullscreen, config.rotation, config.rotate_touch)
        except NoDisplayError as error:
            raise UsageError(str(error)) from None
        policy = _kiosk_policy(club, config, fault) if options.kiosk else _home_policy(club, config, options)
        policy.opens_on = options.mode or ""
        app = App(policy, display, loop.monotonic_ms(), system_speaker(partial(log, club.folder)))
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: app.stop())
        loop.run(app)


def _config(options: Namespace) -> tuple[Config, Message | None]:
    """The config, and the fault in its file. That does not stop a kiosk, whose errors nobody reads."""
    if not (options.kiosk and options.config):
        return read_config(options.config), None
    from game.config.last_good import load_or_fall_back

    return load_or_fall_back(options.config, options.data_dir or default_folder())


def _with_flags(config: Config, options: Namespace) -> Config:
    if not options.kiosk:
        return config
    for name in _NOT_IN_A_KIOSK:
        if getattr(options, name) and (name, options.mode) != ("mode", WALL):
            raise UsageError(f"--{name} does not go with --kiosk, where each visitor starts fresh")
    if options.host or options.port is not None:
        raise UsageError("--host and --port do not go with --kiosk, which opens no live rooms")
    if options.lang:
        config = config._replace(
            languages=tuple(dict.fromkeys((options.lang, *(config.languages or languages()))))
        )
    if options.speak:
        config = config._replace(speech=Speech.EVERYTHING.value)
    return config._replace(volume=0) if options.mute else config


def _opening(options: Namespace) -> ActivityRow:
    return home_form(options.mode) if options.mode else ActivityRow("", seats=MOST_PLAYERS)


def _check_opening(options: Namespace) -> None:
    opening, mode = _opening(options), f"--mode {options.mode}"
    if opening.needs and not getattr(options, opening.needs):
        raise UsageError(f"{mode} needs --{opening.needs}")
    for name, value in opening.settings.items():
        if getattr(options, name, None) not in (None, value):
            raise UsageError(f"{mode} does not go with this --{name}")
    if options.players and opening.seats < 2:
        seated = " or ".join(name for name, row in ACTIVITIES.items() if row.seats > 1)
        raise UsageError(f"--players goes with --mode {seated}; for one player, use --player")
    if len(options.players or ()) > opening.seats:
        raise UsageError(f"--players: there are {opening.seats} seats, not {len(options.players)}")


def _kiosk_policy(club: Club, config: Config, fault: Message | None) -> Policy:
    from game.kiosk.policy import KioskPolicy

    return KioskPolicy(club, config, fault)


def _home_policy(club: Club, config: Config, options: Namespace) -> Policy:
    if options.player:
        club.players.select(club.players.named(options.player))
    flags = {"language": options.lang, "pieces": options.pieces, "seconds": options.seconds}
    flags["deck_seconds"] = options.seconds
    flags["follow_pieces"] = options.pieces and max(LEAST_PIECES_FROM_PLAY, options.pieces)
    flags |= {"volume": 0 if options.mute else None, "style": options.style, "fen": options.fen}
    flags["speech"] = Speech.EVERYTHING.value if options.speak else None
    flags["one_switch"] = options.switch or None
    flags |= _opening(options).settings
    if options.mode and flags["style"] == "play":
        # A smaller board would be a random one.
        flags["pieces"] = max(LEAST_PIECES_FROM_PLAY, options.pieces or club.players.latest().settings.pieces)
    policy = Policy(club, config, {key: value for key, value in flags.items() if value is not None})
    policy.listen_on = (options.host or "", options.port)
    policy.seated = [club.players.enrol(name) for name in options.players or ()]
    chosen = any(getattr(options, name) is not None for name in _NOT_GUIDED)
    policy.guided = not chosen and club.first_run.guide_is_due
    policy.resumes = all(getattr(options, name) is None for name in _CHOOSE_A_BOARD)
    policy.asks_who = policy.resumes and not options.player
    return policy
