"""Playing by ear: which round is heard, how long that takes, and what is explained only once."""

from weakref import ref

from game import spoken
from game.club import PlaySession
from game.i18n import Translator
from game.logic.position.fen import placement_of
from game.ui.shell.voice import Voice

_LEAD_MS = 3000
"""For the titles that are said before the position."""
_MARGIN = 1.25
"""A voice may be slower than the estimate."""


class Ear:
    """Makes the round in play one by ear, if everything is read aloud before its position is shown."""

    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._session: PlaySession | None = None
        self._explained: dict[str, ref[object]] = {}

    def follow(self, session: PlaySession, tr: Translator) -> None:
        if session is not self._session:
            self._session, self._explained = session, {}
        current, voice = session.round, self._voice
        if not (current and current.may_be_heard):
            return
        if voice.says_everything and voice.available is not False:
            words = spoken.position(tr, placement_of(current.challenge.first_fen))
            lead = _LEAD_MS + voice.duration_ms(tr("ear.unrated")) * ("ear.unrated" not in self._explained)
            current.hear(lead + round(voice.duration_ms(words) * _MARGIN))
        else:
            current.go_unheard()

    def explains(self, key: str, scene: object) -> bool:
        """Whether this screen is the player's first to want the text said."""
        return self._voice.says_everything and self._explained.setdefault(key, ref(scene))() is scene
