"""Tactics: a position is studied and vanishes, and the player finds the winning move."""

from game.logic.modes.base import EndlessMode, ModeData
from game.logic.players.player import Player, Settings
from game.logic.position.fen import count_pieces
from game.logic.round.challenge import MAX_SECONDS, TACTIC_STEPS, Challenge, Presentation, tactic_rules
from game.logic.round.record import RoundRecord
from game.logic.tactics.solving import as_posed


def study_seconds(pieces: int) -> int:
    """Time to learn the position, and hardly to solve it as well."""
    return min(MAX_SECONDS, 6 + 2 * pieces)


class TacticsDealer:
    """Deals one player's tactics, at a level that follows their results. Any mode may hold one."""

    def __init__(self, data: ModeData) -> None:
        self._data = data
        self._levels = {step: data.tactics_level(step) for step in TACTIC_STEPS}

    def deal(self, settings: Settings, mode: str) -> Challenge:
        """A deck without puzzles leaves it to the built-in ones. Only those move the level."""
        step = Presentation(settings.tactics_step)
        level = self._levels[step]
        own = self._data.own_tactic(settings.tactics_deck) if settings.tactics_deck else None
        tactic, source = own or (self._data.tactic(level), "")
        tactic = as_posed(tactic, level.earlier if step is Presentation.TACTIC_EARLIER else 0)
        rules, deck = tactic_rules(step, tactic), settings.tactics_deck if own else ""
        if not own:
            rules = rules._replace(size=level.pieces, depth=level.rung)
        seconds = study_seconds(count_pieces(tactic.fen))
        return Challenge(tactic.fen, seconds, mode, rules, source, deck=deck, tactic=tactic)

    def record(self, record: RoundRecord) -> None:
        if level := record.next_level:
            self._levels[record.challenge.rules.presentation] = level


class Tactics(EndlessMode):
    name = "tactics"

    def __init__(self, data: ModeData) -> None:
        super().__init__(data)
        self._dealer = TacticsDealer(data)

    def next_challenge(self, player: Player) -> Challenge:
        return self._dealer.deal(player.settings, self.name)

    def record(self, record: RoundRecord) -> None:
        super().record(record)
        self._dealer.record(record)
