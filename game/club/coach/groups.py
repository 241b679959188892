"""The groups of a folder, and their pupils."""

import sqlite3
from collections.abc import Collection, Iterable, Sequence

from game.club.calendar import Clock, new_id
from game.club.players.players import Players
from game.logic.coach.class_table import alphabetical
from game.logic.coach.groups import Group, Loss, Memberships, Role
from game.logic.players.names import (
    BadNameError,
    clean_name,
    name_keys,
    retagged,
    same_name,
    unlike,
    untagged,
)
from game.logic.players.player import AVATARS, Player, Settings
from game.storage.coach import groups
from game.storage.history import player_changes, players, statistics
from game.storage.history.database import Database


class Groups:
    """Makes, renames, archives and deletes groups, and says who is in them. Each change is one transaction.

    A pupil whose name another player has is stored as `Emma (4B)`, or as `Emma (2)` beside a classmate. So
    a stored name means one player on every list and leaderboard, and for `--player`.
    """

    def __init__(self, database: Database, everyone: Players, clock: Clock) -> None:
        self._database, self._players, self._clock = database, everyone, clock

    def all(self) -> list[Group]:
        """Every group by name, the archived ones too."""
        return sorted(groups.load(self._database), key=lambda group: alphabetical(group.name))

    def active(self) -> list[Group]:
        return [group for group in self.all() if not group.archived]

    def load(self, group: str) -> Group | None:
        return next((one for one in self.all() if one.id == group), None)

    def find(self, name: str) -> Group | None:
        """The group of this name, which may be archived."""
        return next((group for group in self.all() if same_name(group.name, name.strip())), None)

    def memberships(self) -> Memberships:
        return groups.memberships(self._database, self.all())

    def of(self, player: str) -> list[Group]:
        """The player's groups that are not archived."""
        return self.memberships().groups_of(player)

    def members(self, group: str) -> list[Player]:
        """The group's players, by name."""
        found = self.memberships().members(group, self._players.everyone())
        return sorted(found, key=lambda player: alphabetical(player.name))

    def called(self, group: Group) -> dict[str, str]:
        """What the group calls each member, by id: `Emma (4B)` is Emma in 4B, as on her diploma."""
        return {player.id: player.name for player in self.as_called(group)}

    def as_called(self, group: Group) -> list[Player]:
        """The members under the names that `called` gives, to show and never to store."""
        members = self.members(group.id)
        taken = {key for player in members for key in name_keys(player.name)}
        plain = ((player, untagged(player.name, group.name)) for player in members)
        return [one if taken & name_keys(name) else one._replace(name=name) for one, name in plain]

    def family(self) -> list[Player]:
        """The players who are no pupils."""
        memberships = self.memberships()
        return [player for player in self._players.everyone() if memberships.is_family(player.id)]

    def circles(self, archived: bool = False) -> list[tuple[Group | None, list[Player]]]:
        """The named players by name: the family under None, and then each group's. None of them is empty."""
        memberships = self.memberships()
        named = sorted(
            (one for one in self._players.everyone() if one.name), key=lambda one: alphabetical(one.name)
        )
        found: list[tuple[Group | None, list[Player]]] = [
            (None, [one for one in named if memberships.is_family(one.id)])
        ]
        for group in sorted(memberships.groups, key=lambda group: group.archived):
            if archived or not group.archived:
                found.append((group, memberships.members(group.id, named)))
        return [circle for circle in found if circle[1]]

    def to_choose_from(self) -> list[tuple[Group, int]]:
        """The groups that stand among the faces, each with its size: those in use that have a pupil."""
        memberships = self.memberships()
        return [
            (group, len(members))
            for group, members in self.circles()
            if group and not all(memberships.is_family(one.id) for one in members)
        ]

    def has_to_ask_who(self, last: str) -> bool:
        """Whether the game opens on the faces, and not as the player who was here last."""
        several = len(self._players.faces()) > 1 or bool(self.to_choose_from())
        return several or not self.memberships().is_family(last)

    def name_beside_pupil(self, text: str) -> str:
        """The numbered name for a newcomer who is called as a pupil is; empty if no pupil is called so."""
        other = self._players.find(name := clean_name(text))
        if not other or self.memberships().is_family(other.id):
            return ""
        return unlike(name, (player.name for player in self._players.everyone()))

    def free_name(self, text: str, owner: str = "") -> str:
        """The cleaned name, or `BadNameError` if it is invalid or another group in use has it."""
        name = clean_name(text)
        if (other := self.find(name)) and other.id != owner and not other.archived:
            raise BadNameError("group_taken")
        return name

    def named(self, name: str) -> Group:
        """The group in use of this name, which is made if there is none."""
        found = self.find(name := clean_name(name))
        return found if found and not found.archived else self.create(name)

    def create(self, name: str) -> Group:
        group = Group(new_id(self._clock()), self.free_name(name))
        self._take_from_the_archive(group.name)
        self._database.write(lambda connection: groups.add(connection, group))
        return group

    def rename(self, group: Group, name: str) -> Group:
        """Rename the group, and with it the namesakes who are told apart by it."""
        name = self.free_name(name, group.id)
        if not same_name(name, group.name):
            self._take_from_the_archive(name)
        renamed = [
            player._replace(name=new)
            for player in self.members(group.id)
            if (new := retagged(player.name, group.name, name)) != player.name
        ]
        now_ms = self._clock()

        def change(connection: sqlite3.Connection) -> None:
            groups.rename(connection, group.id, name)
            for player in renamed:
                player_changes.rename(connection, player, player.name, now_ms)

        self._players.change(change, *(player.id for player in renamed))
        return group._replace(name=name)

    def _take_from_the_archive(self, name: str) -> None:
        """Number an archived group of this name, so that next year's 4A can be 4A."""
        if old := self.find(name):
            self.rename(old, unlike(old.name, (group.name for group in self.all())))

    def archive(self, group: str, archived: bool = True) -> None:
        """Put the group and its pupils out of sight, or bring them back. Nothing is lost."""
        self._database.write(lambda connection: groups.set_archived(connection, group, archived))

    def loss(self, group: str, leaving: Collection[str] | None = None) -> Loss:
        """What deleting the group would take, or else removing these of its members."""
        pupils = [one for one in self.memberships().only_in(group) if leaving is None or one in leaving]
        rounds = sum(statistics.round_count(self._database, one) for one in pupils)
        if leaving is not None:
            return Loss(0, 0, len(pupils), rounds)
        return Loss(
            1,
            self._database.ask(lambda connection: groups.task_count(connection, group)),
            len(pupils),
            rounds,
        )

    def delete(self, group: str, with_pupils: bool = False) -> None:
        """Delete the group with its tasks, and if asked the pupils who are in no other."""
        gone = self.memberships().only_in(group) if with_pupils else []

        def change(connection: sqlite3.Connection) -> None:
            groups.delete(connection, group)
            for player in gone:
                players.delete(connection, player)

        self._players.change(change, *gone)

    def enrol(self, group: Group, names: Iterable[str], like: Settings | None = None) -> list[Player]:
        """Add a new pupil for each name, even if another player has it, with the language of `like`."""
        taken = [player.name for player in self._players.everyone()]
        pupils: list[Player] = []
        for index, name in enumerate(map(clean_name, names), len(self.members(group.id))):
            taken.append(own := unlike(name, taken, self._tag(group, name, pupils)))
            pupil = self._players.newcomer(own, like)
            # Neighbours in the list get different faces.
            pupils.append(
                pupil._replace(settings=pupil.settings._replace(avatar=AVATARS[index % len(AVATARS)]))
            )

        def change(connection: sqlite3.Connection) -> None:
            for pupil in pupils:
                players.save(connection, pupil)
                groups.set_role(connection, pupil.id, group.id, Role.PUPIL)

        self._database.write(change)
        return pupils

    def rename_pupil(self, group: Group, pupil: Player, name: str) -> None:
        """Give a member this name, told apart if another player has it."""
        name = clean_name(name)
        taken = (player.name for player in self._players.everyone() if player.id != pupil.id)
        self._players.rename(pupil, unlike(name, taken, self._tag(group, name, but=pupil.id)))

    def _tag(self, group: Group, name: str, arriving: Sequence[Player] = (), but: str = "") -> str:
        """What tells a namesake apart: the group's name, unless the other is in it too."""
        if not self._players.find(name) and not any(same_name(one.name, name) for one in arriving):
            return ""
        classmates = (one for one in (*self.members(group.id), *arriving) if one.id != but)
        return "" if any(same_name(one.name, name) for one in classmates) else group.name

    def add(self, group: str, members: Iterable[str], keep_family: bool = True) -> None:
        """Put stored players in the group. Those of the family stay so, or else become pupils."""
        before = self.memberships()
        roles = {one: Role.FAMILY if keep_family and before.is_family(one) else Role.PUPIL for one in members}

        def change(connection: sqlite3.Connection) -> None:
            for player, role in roles.items():
                for each in {group, *before.roles.get(player, ())}:
                    groups.set_role(connection, player, each, role)

        self._database.write(change)

    def remove(self, group: str, members: Iterable[str], delete: bool = False) -> None:
        """Take players out of the group. With `delete`, the pupils who have no other group are deleted."""
        leaving = list(members)
        gone = [one for one in self.memberships().only_in(group) if one in leaving] if delete else []

        def change(connection: sqlite3.Connection) -> None:
            for player in leaving:
                groups.set_role(connection, player, group, Role.LEFT)
            for player in gone:
                players.delete(connection, player)

        self._players.change(change, *gone)
