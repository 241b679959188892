"""The services over one data folder, which all seats share."""

import os
from collections.abc import Iterator
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import TYPE_CHECKING

from game.club.calendar import Clock, wall_clock
from game.club.coach.groups import Groups
from game.club.coach.tasks import Tasks
from game.club.decks.positions import Positions
from game.club.leaderboard.leaderboards import LeaderboardStore
from game.club.players.first_run import FirstRun
from game.club.players.players import Players
from game.club.public_names.name_marks import NameMarks
from game.club.train.training import Training
from game.logic.message import Message
from game.logic.round.history import PlayedRound
from game.logic.train import review
from game.storage.files import reserve
from game.storage.files.files import OWN_FILE_NAME, SHARED_FILE_NAME
from game.storage.files.pin_file import PinFile
from game.storage.files.privacy import make_data_private
from game.storage.files.worker import Worker
from game.storage.history import rounds
from game.storage.history.database import Database
from game.storage.leaderboard.leaderboard_file import LeaderboardFile
from game.storage.shared import group

if TYPE_CHECKING:
    from game.club.shared.facts import SharedFacts
    from game.club.shared.leaderboards import SharedLeaderboards


class Club:
    """One data folder's players, groups, tasks, leaderboards, training and positions."""

    def __init__(
        self, folder: Path, seed: int | None = None, clock: Clock = wall_clock, shared: bool = False
    ) -> None:
        """Open the folder. One that was once `shared` stays so, or a removal could be forgotten."""
        make_data_private(folder)
        self.folder = folder
        self.clock = clock
        self.rng = Random(seed)
        self.notices: list[Message] = []
        """What the player has yet to be told about their files."""
        self._noticed: set[Message] = set()
        self.worker = Worker()
        self.database = Database(folder, self.notify, self.worker)
        self.first_run = FirstRun(folder, self.database)
        self.shared: SharedFacts | None = None
        self.leaderboards = self._open_leaderboards(shared)
        self.name_marks = NameMarks(folder, self.database)
        self.players = Players(self.database, self.leaderboards, clock)
        self.groups = Groups(self.database, self.players, clock)
        self.training = Training(self.database, clock)
        self.positions = Positions(folder, self.database, seed, self.notify)
        self.positions.changes.finish()
        self.tasks = Tasks(self.database, self.groups, self.positions, clock)
        self.pin = PinFile(folder)

    def _open_leaderboards(self, shared: bool) -> LeaderboardStore:
        file = LeaderboardFile(self.folder, self.notify)
        joined = group.load(self.database)
        if not (shared or joined.id or os.path.lexists(self.folder / SHARED_FILE_NAME)):
            return LeaderboardStore(file, self.database, self.clock)
        # Loaded only here, so that a machine by itself runs nothing of it.
        self.shared = resolve_name("game.club.shared.facts:SharedFacts")(
            self.folder, self.notify, self.clock, joined
        )
        own = LeaderboardFile(self.folder, self.notify, OWN_FILE_NAME)
        store: type[SharedLeaderboards] = resolve_name("game.club.shared.leaderboards:SharedLeaderboards")
        return store(file, own, self.database, self.shared)

    @property
    def saved(self) -> bool:
        return self.database.saved and self.leaderboards.saved

    @property
    def out_of_reach(self) -> Message | None:
        """The notice for a stored file that can be neither read nor written, if there is one."""
        newer = (notice for notice in self._noticed if notice.key == "notice.newer")
        return next(newer, self.leaderboards.obstacle)

    def open_for_play(self) -> None:
        """Do the slow work before the first round: load, check for damage and post waiting entries."""

        def job() -> None:
            review.scheduler()
            self.leaderboards.check_files()
            self.database.write(lambda connection: None)
            self.leaderboards.post()
            reserve.fill(self.folder)
            player = self.players.latest()
            self.positions.read_ahead(self.training.next_moves(player))

        self.worker.run(job)

    def retry_saving(self) -> None:
        if not self.saved:
            self.database.retry()
            self.worker.run(self.positions.changes.drop_saved_notes)
            self.leaderboards.post()

    def close(self) -> None:
        self.worker.close()
        self.retry_saving()
        self.positions.changes.drop_saved_notes()
        self.database.close()

    def history(self) -> Iterator[PlayedRound]:
        return (played for played, _ in rounds.with_turns(self.database))

    def notify(self, notice: Message, again: bool = False) -> None:
        """Queue a notice for the player, once only unless `again`, since every read finds the same damage."""
        if notice not in (self.notices if again else self._noticed):
            self._noticed.add(notice)
            self.notices.append(notice)
