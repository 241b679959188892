"""Groups of players, and who is at home on the machine."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from game.logic.players.player import Player


class Group(NamedTuple):
    id: str
    name: str
    archived: bool = False


class Role(StrEnum):
    """How a player belongs to a group."""

    PUPIL = auto()
    FAMILY = auto()
    """A member who is also among the family's faces, and is never deleted with the group."""
    LEFT = auto()
    """No member. It is kept so that an older backup does not undo the removal."""


class Loss(NamedTuple):
    """What a deletion takes. The pupils and their rounds go only if that is asked for."""

    groups: int
    tasks: int
    pupils: int
    rounds: int


class Memberships(NamedTuple):
    """Who is in which group, at one moment."""

    groups: Sequence[Group] = ()
    roles: Mapping[str, Mapping[str, Role]] = {}
    """By player and then by group, without those who left."""

    def groups_of(self, player: str, archived: bool = False) -> list[Group]:
        """The player's groups, and if asked for the archived ones too."""
        own = self.roles.get(player, ())
        return [group for group in self.groups if group.id in own and (archived or not group.archived)]

    def is_family(self, player: str) -> bool:
        own = self.roles.get(player)
        return not own or Role.FAMILY in own.values()

    def is_in_sight(self, player: str) -> bool:
        """False for a pupil whose groups are all archived."""
        return self.is_family(player) or bool(self.groups_of(player))

    def members(self, group: str, among: Iterable[Player]) -> list[Player]:
        return [player for player in among if group in self.roles.get(player.id, ())]

    def only_in(self, group: str) -> list[str]:
        """The pupils who have no other group, not even an archived one."""
        return [player for player, own in self.roles.items() if own == {group: Role.PUPIL}]

    def company(self, player: str, among: Iterable[Player]) -> list[Player]:
        """Those whom the player meets at this machine: the family, or a pupil's classmates."""
        if self.is_family(player):
            return [one for one in among if self.is_family(one.id)]
        own = {group.id for group in self.groups_of(player)}
        return [one for one in among if one.id == player or not own.isdisjoint(self.roles.get(one.id, ()))]
