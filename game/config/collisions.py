"""Keys and buttons that a config gives two jobs."""

from collections.abc import Iterator

from game.config.bindings import DEFAULT_BINDINGS, DONE_KEYS, SECOND_STICK_KEYS, STEERING, Action
from game.config.values import Config
from game.logic.duel.boards import DUEL


def coin_collisions(config: Config) -> Iterator[str]:
    """A mistake for each coin key that does something else too. In free play there are no coin keys."""
    for name in config.coin_keys if config.credits_per_game else ():
        if action := next((action for action, names in config.bindings.items() if name in names), None):
            yield f"{name} is both a coin key and bound to {action}; change coin_keys or [bindings]"
        elif name in config.switch_keys:
            yield f"{name} is both a coin key and a switch; change coin_keys or switch_keys"
        elif DUEL in config.modes and name in (*SECOND_STICK_KEYS, *DONE_KEYS):
            yield f"{name} is both a coin key and a player's key in a duel; change coin_keys or modes"


def coins_first(config: Config) -> Config:
    """The config with no action on a coin key. If that leaves no way to steer, the default bindings."""
    coins = config.coin_keys if config.credits_per_game else ()
    for bindings in (config.bindings, DEFAULT_BINDINGS):
        rest = {action: tuple(n for n in names if n not in coins) for action, names in bindings.items()}
        if all(rest[action] for action in STEERING):
            break
    return config._replace(bindings=rest, switch_keys=tuple(n for n in config.switch_keys if n not in coins))


def takeovers(config: Config) -> Iterator[str]:
    """A remark for each input that a binding takes from its default job, as a config may."""
    defaults = {name: action for action, names in DEFAULT_BINDINGS.items() for name in names}
    for action, names in config.bindings.items():
        for name in names:
            if name in config.switch_keys:
                yield f"in a kiosk {name} is the switch, and not {action}"
            if (loser := defaults.get(name, action)) is not action:
                left = ", ".join(config.bindings[loser]) or "nothing"
                yield f"{action} takes {name} from {loser}, which has {left}"
            if DUEL in config.modes and name in SECOND_STICK_KEYS:
                yield f"{action} takes {name} from a duel's player 2"
            if DUEL in config.modes and name in DONE_KEYS and action is not Action.MAIN:
                yield f"in a duel {name} is still a player's Done, and not {action}"
