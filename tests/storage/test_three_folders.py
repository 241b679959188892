"""Random histories over three folders: no round is lost, doubled or given to another person."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import pytest

from game.club import BackupError, PlaySession, Profile
from game.club.backup import restore_backup, write_backup
from game.club.train.progress import Progress
from game.logic.players.names import BadNameError
from game.storage.history import achievements
from tests.support.rounds import achieve, play

NAMES = ("Emma", "emma", "Bo", "Emma (2)")


class World:
    """The clubs, and what each must hold. A person may have several players, and only those are merged."""

    def __init__(self, clubs, folder, rng):
        self.clubs, self.folder, self.rng = clubs, folder, rng
        self.person_of_player, self.person_of_round = {}, {}
        self.ratings = defaultdict(set)
        self.rounds = {club: set() for club in clubs}
        self.removed = {club: set() for club in clubs}
        self.merged = {club: set() for club in clubs}
        self.backups = []

    def add(self, club, player):
        with suppress(BadNameError):
            newcomer = club.players.newcomer(club.players.free_name(self.rng.choice(NAMES)))
            club.players.select(newcomer)
            self.person_of_player[newcomer.id] = self.rng.randrange(3)

    def play(self, club, player):
        played = play(PlaySession(Profile(club, player)), self.rng.randrange(4), "classic").played
        self.person_of_round[played.id] = self.person_of_player[player.id]
        self.rounds[club].add(played.id)
        self.ratings[self.person_of_player[player.id]].add(played.rating_after)

    def rename(self, club, player):
        with suppress(BadNameError):
            Profile(club, player).set_name(self.rng.choice(NAMES))

    def merge(self, club, player):
        person = self.person_of_player[player.id]
        same = [one for one in club.players.everyone() if self.person_of_player[one.id] == person]
        other = self.rng.choice(same)
        # As in a second copy of the game, which is in mid-round and knows nothing of the merge.
        late = Profile(club, other)
        club.players.merge(player, other)
        achieve(late, mark := f"mark {self.rng.random()}", 1)
        assert mark in achievements.load(club.database, player.id)
        self.merged[club] |= {other.id} - {player.id}

    def delete(self, club, player):
        self.rounds[club] -= {played.id for played in club.history() if played.player == player.id}
        club.players.delete(player.id)

    def remove_name(self, club, player):
        self.removed[club] |= {played.id for played in club.history() if played.player == player.id}
        club.leaderboards.remove_name(player.name)

    def back_up(self, club, player):
        with suppress(BackupError):
            write_backup(club, file := self.folder / f"{len(self.backups)}.backup")
            self.backups.append((file, set(self.rounds[club]), set(self.removed[club])))

    def restore(self, club, player):
        if self.backups:
            file, rounds, removed = self.rng.choice(self.backups[-4:])
            assert restore_backup(club, file).rounds == len(rounds - self.rounds[club])
            self.rounds[club] |= rounds
            self.removed[club] |= removed
            once = self.everything(club)
            assert not any(restore_backup(club, file))
            assert self.everything(club) == once

    def entries(self, club):
        return {entry.id for entry in club.leaderboards.read().everything()}

    def everything(self, club):
        return club.players.everyone(), list(club.history()), club.leaderboards.read().all_time

    def check(self, club):
        players, history, _ = self.everything(club)
        assert sorted(played.id for played in history) == sorted(self.rounds[club])
        assert all(self.person_of_player[one.player] == self.person_of_round[one.id] for one in history)
        counted = Counter({player.id: Progress(club, player).rounds for player in players})
        assert +counted == Counter(played.player for played in history)
        assert len({player.name.casefold() for player in players}) == len(players)
        assert not self.merged[club] & {player.id for player in players}
        assert self.entries(club) == self.rounds[club] - self.removed[club]
        for player in (player for player in players if counted[player.id]):
            assert player.rating in self.ratings[self.person_of_player[player.id]]
        assert (club.saved, club.notices) == (True, [])


STEPS = {
    "add": 3,
    "play": 6,
    "rename": 2,
    "merge": 2,
    "delete": 1,
    "remove_name": 1,
    "back_up": 3,
    "restore": 4,
}


@pytest.mark.parametrize("seed", range(8))
def test_every_round_stays_once_with_its_person(open_club, tmp_path, seed):
    rng = Random(seed)
    world = World([open_club(tmp_path / name) for name in "abc"], tmp_path, rng)
    for step in rng.choices(list(STEPS), list(STEPS.values()), k=90):
        club = rng.choice(world.clubs)
        club.time[0] += rng.choice((1000, 40_000_000))
        player = rng.choice(club.players.everyone() or [None])
        getattr(world, step if player or step == "restore" else "add")(club, player)
        world.check(club)
    assert world.person_of_round
