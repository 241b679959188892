"""Which screen each exit leads to."""

from typing import assert_never

from game.club import DeckGoneError
from game.club.activities import home_form
from game.club.kiosk.visitors import Visitor
from game.club.pin_lock import StoredPinLock
from game.kiosk.kiosk_policy import KioskPolicy
from game.ui.exits import (
    SET_UPS,
    AddClass,
    AnyExit,
    AskIfYou,
    BackUp,
    Browse,
    DuelOver,
    Exit,
    GivePrize,
    Guarded,
    ImportFiles,
    KioskExit,
    LearnLines,
    ListLines,
    OpenLevel,
    Part,
    Pick,
    PlayDuel,
    PreviewDeck,
    RenameDeck,
    Restore,
    SaveTable,
    Screen,
    StartParty,
    StartShow,
    StudyOver,
    TogetherExit,
    TrainWith,
    Unlocked,
)
from game.ui.scenes.arcade.ascent import AscentScene
from game.ui.scenes.arcade.climb import ClimbScene
from game.ui.scenes.backup import BackupScene
from game.ui.scenes.browser import BrowserScene
from game.ui.scenes.coach.add_class import AddClassScene
from game.ui.scenes.coach.class_table import ClassScene
from game.ui.scenes.coach.show import ShowScene
from game.ui.scenes.coach.show_set_up import ShowSetUpScene
from game.ui.scenes.decks.deck_name import DeckNameScene
from game.ui.scenes.decks.deck_preview import DeckPreviewScene
from game.ui.scenes.decks.decks import DecksScene
from game.ui.scenes.decks.import_files import ImportFilesScene
from game.ui.scenes.duel.join import DuelJoinScene
from game.ui.scenes.duel.play import DuelPlayScene
from game.ui.scenes.duel.winner import DuelWinnerScene
from game.ui.scenes.home.guide import GuideScene
from game.ui.scenes.home.help import HelpScene
from game.ui.scenes.home.language import LanguageScene
from game.ui.scenes.home.settings import SettingsScene
from game.ui.scenes.journey.intro import LevelIntroScene
from game.ui.scenes.journey.level_end import LevelEndScene
from game.ui.scenes.journey.prize import PrizeScene
from game.ui.scenes.journey.wardrobe import WardrobeScene
from game.ui.scenes.journey.world_map import MapScene
from game.ui.scenes.kiosk.attract import AttractScene
from game.ui.scenes.kiosk.cleaning import CleaningScene
from game.ui.scenes.kiosk.coins import CoinsScene
from game.ui.scenes.kiosk.experiment import ExperimentScene
from game.ui.scenes.kiosk.input_test import InputTestScene
from game.ui.scenes.kiosk.operator import OperatorScene
from game.ui.scenes.kiosk.result import VisitorResultScene
from game.ui.scenes.kiosk.scores import ScoresScene
from game.ui.scenes.kiosk.sleep import SleepScene
from game.ui.scenes.kiosk.start import StartScene
from game.ui.scenes.kiosk.who import WhoScene
from game.ui.scenes.leaderboard import LeaderboardScene, ScoresHubScene
from game.ui.scenes.lines.line_drill import LineDrillScene
from game.ui.scenes.lines.line_list import LineListScene
from game.ui.scenes.party.party import PartyScene
from game.ui.scenes.party.set_up import PartySetUpScene
from game.ui.scenes.pick import PickScene
from game.ui.scenes.pin import NewPinScene, PinScene
from game.ui.scenes.players.is_you import IsYouScene
from game.ui.scenes.players.merge_players import MergePlayersScene
from game.ui.scenes.players.name import NameScene, Purpose
from game.ui.scenes.players.players import PlayersScene
from game.ui.scenes.round.introduction import IntroductionScene
from game.ui.scenes.round.moves import MovesScene
from game.ui.scenes.round.recall import RecallScene
from game.ui.scenes.round.result import ResultScene
from game.ui.scenes.round.study import StudyScene
from game.ui.scenes.round.summary import SummaryScene
from game.ui.scenes.squares.squares import SquaresScene
from game.ui.scenes.together import TogetherScene
from game.ui.scenes.train.follow_set_up import FollowSetUpScene
from game.ui.scenes.train.progress import ProgressScene
from game.ui.scenes.train.review import ReviewScene
from game.ui.scenes.train.train import TrainScene
from game.ui.shell.context import Context
from game.ui.shell.hub_scene import HubScene
from game.ui.shell.scene import Scene
from game.ui.shell.trail import ROUND_SCREENS, Trail

_SCORED_SCREENS = (Screen.RESULT, Screen.SUMMARY)
_ASKS_NO_NAME = (Exit.STOPPED, Exit.RESTART, Exit.SIGN, Exit.QUIT)
_FOR_THE_COACH = (Exit.MERGE_PLAYERS, Exit.NEW_PIN, Browse.RESTORE, Browse.BACKUP, Browse.TABLE)
_HUBS: dict[Part, type[HubScene]] = {
    Part.JOURNEY: MapScene,
    Part.CLIMB: ClimbScene,
    Part.TOGETHER: TogetherScene,
    Part.TRAIN: TrainScene,
    Part.SCORES: ScoresHubScene,
}


class Flow:
    """Opens the scene for each exit."""

    def __init__(self, context: Context, kiosk: KioskPolicy | None, trail: Trail) -> None:
        self._context = context
        self._kiosk = kiosk
        self._coach_lock = StoredPinLock(context.club, "coach", context.club.pin.matches)
        self._trail = trail
        self._after_name: AnyExit = Exit.BACK
        """Where the player was going when the game asked for a name."""

    def open_on(self, mode: str) -> Scene:
        """The screen that `--mode` names, with the way to it on the trail."""
        row = home_form(mode)
        if (part := Part[row.part.upper()]) is not Part.PLAY:
            self._route(TrainWith(row.name) if part is Part.TRAIN and not row.set_up else part)
        if row.set_up:
            self._route(SET_UPS[row.set_up])
        return self._trail.scenes[-1]

    def restart(self) -> Scene:
        return self._trail.restart()

    def follow(self, way: AnyExit) -> Scene | None:
        """The next scene, opened; None to quit."""
        session = self._context.session
        if way is KioskExit.NEXT_VISITOR and self._context.policy.is_wall:
            way = Exit.RESTART
        if way is Exit.STOPPED and not session.summary:
            way = Exit.LEAVE
        if (
            self._trail.scenes[-1].screen in _SCORED_SCREENS
            and session.asks_name
            and way not in _ASKS_NO_NAME
        ):
            return self._ask_name(way)
        if self._is_guarded(way) and self._context.club.pin.is_set:
            return self._trail.push(PinScene(self._context, self._coach_lock, "pin.coach", Unlocked(way)))
        return self._route(way)

    def without_deck(self) -> Scene:
        """End what was played from a deck that is gone: with its summary, or on the screen before it."""
        session, scenes = self._context.session, self._trail.scenes
        ends_a_mode = scenes[-1].screen is Screen.RESULT
        if ends_a_mode:
            session.stop_run()
        self._context.club.worker.wait()
        # Every screen on the trail hears of it, since Back may lead there.
        scenes[:] = [scene for scene in scenes if scene.deck_gone()]
        scene = self._route(Exit.STOPPED if ends_a_mode and session.summary else Exit.LEAVE)
        assert scene is not None
        return scene

    def _is_guarded(self, way: AnyExit) -> bool:
        """Whether the exit leads to something that only the coach may do."""
        if way is Exit.RENAME_PLAYER:
            return bool(self._context.session.profile.player.name)
        return way in _FOR_THE_COACH or isinstance(way, Guarded | RenameDeck)

    def _starts_a_game(self, way: AnyExit) -> bool:
        mode = self._context.session.mode
        return isinstance(way, PlayDuel) or (way is Exit.PLAY and not (mode.is_run and mode.records))

    def _route(self, way: AnyExit) -> Scene | None:
        context, session = self._context, self._context.session
        if self._kiosk and self._starts_a_game(way) and not self._kiosk.begin_game():
            return self._trail.push(CoinsScene(context, self._kiosk, way))
        match way:
            case Exit.QUIT:
                return None
            case Exit.RESTART:
                return self.restart()
            case Exit.BACK:
                self._trail.scenes.pop()
                return self._trail.scenes[-1].open()
            case Exit.LEAVE:
                self._trail.unwind_to_before(*ROUND_SCREENS)
                return self._trail.scenes[-1].open()
            case Exit.START:
                if introduction := session.mode.introduction():
                    return self._trail.push(IntroductionScene(context, introduction))
                return self._route(Exit.PLAY)
            case Exit.PLAY:
                try:
                    current = session.begin_round(context.now)
                except DeckGoneError:
                    if self._kiosk:
                        self._kiosk.coin_box.end_game()
                    raise
                return self._trail.push(
                    (MovesScene if current.challenge.line else StudyScene)(context, current)
                )
            case StudyOver(asking_to_leave):
                assert session.round is not None
                return self._trail.push(RecallScene(context, session.round, asking_to_leave))
            case Exit.SUBMITTED | Exit.REVISIT:
                assert session.result is not None
                if self._kiosk:
                    return self._trail.push(VisitorResultScene(context, session.result))
                return self._trail.push(ResultScene(context, session.result, fresh=way is Exit.SUBMITTED))
            case Exit.STOPPED:
                assert session.summary is not None
                if played := session.summary.level:
                    if not session.mode.finished:
                        return self._route(Exit.LEAVE)
                    return self._trail.push(LevelEndScene(context, played, session.summary))
                if ascent := session.summary.ascent:
                    return self._trail.push(AscentScene(context, session.summary, ascent))
                if self._kiosk and (recalled := session.summary.recalled):
                    return self._trail.push(ExperimentScene(context, recalled))
                return self._trail.push(SummaryScene(context, session.summary, session.placing))
            case Exit.SIGN:
                return self._ask_name(Exit.LEADERBOARD)
            case Exit.SIGNED | Exit.NOT_SIGNED | Exit.CONFIRMED:
                self._trail.scenes.pop()
                # A visitor wants to see their name on the leaderboard.
                shown = way is Exit.SIGNED and context.policy.is_public
                return self._route(Exit.LEADERBOARD if shown else self._after_name)
            case Exit.ADD_PLAYER:
                return self._trail.push(NameScene(context, Purpose.ADD))
            case Exit.RENAME_PLAYER:
                return self._trail.push(NameScene(context, Purpose.RENAME))
            case AskIfYou():
                self._trail.scenes.pop()
                return self._trail.push(IsYouScene(context, way))
            case Exit.MERGE_PLAYERS:
                return self._trail.push(MergePlayersScene(context))
            case Exit.LEADERBOARD:
                return self._trail.push(LeaderboardScene(context))
            case Exit.SETTINGS:
                self._trail.unwind_to_before(Screen.SETTINGS)
                return self._trail.push(SettingsScene(context))
            case Exit.LANGUAGE:
                return self._trail.push(LanguageScene(context))
            case Exit.HELP:
                return self._trail.push(HelpScene(context))
            case Exit.GUIDE:
                self._trail.unwind_to_before(Screen.HELP)
                return self._trail.push(GuideScene(context))
            case Exit.PLAYERS:
                self._trail.unwind_to_before(Screen.SETTINGS)
                return self._trail.push(PlayersScene(context))
            case Exit.WARDROBE:
                return self._trail.push(WardrobeScene(context))
            case OpenLevel(level):
                return self._trail.push(LevelIntroScene(context, level))
            case GivePrize(world):
                return self._trail.push(PrizeScene(context, world))
            case Exit.FOLLOW_SET_UP:
                return self._trail.push(FollowSetUpScene(context))
            case Exit.REVIEW:
                return self._trail.push(ReviewScene(context))
            case Exit.SQUARES:
                return self._trail.push(SquaresScene(context))
            case Exit.JOIN_DUEL:
                return self._trail.push(DuelJoinScene(context))
            case PlayDuel(duel_seats):
                return self._trail.push(DuelPlayScene(context, duel_seats))
            case DuelOver(duel_seats, match):
                return self._trail.push(DuelWinnerScene(context, duel_seats, match))
            case Exit.PROGRESS:
                return self._trail.push(ProgressScene(context))
            case Exit.DECKS | Exit.LINES:
                self._trail.unwind_to_before(Screen.IMPORT_FILES, Screen.DECKS, *ROUND_SCREENS)
                return self._trail.push(DecksScene(context, for_lines=way is Exit.LINES))
            case ImportFiles(sources):
                return self._trail.push(ImportFilesScene(context, sources))
            case PreviewDeck(deck):
                return self._trail.push(DeckPreviewScene(context, deck))
            case Pick():
                return self._trail.push(PickScene(context, way))
            case ListLines(deck):
                return self._trail.push(LineListScene(context, deck))
            case LearnLines():
                return self._trail.push(LineDrillScene(context, way))
            case RenameDeck(deck):
                return self._trail.push(DeckNameScene(context, deck))
            case TogetherExit.PARTY:
                return self._trail.push(PartySetUpScene(context))
            case StartParty(set_up):
                return self._trail.push(PartyScene(context, set_up))
            case TogetherExit.SHOW:
                return self._trail.push(ShowSetUpScene(context))
            case StartShow(show):
                return self._trail.push(ShowScene(context, show))
            case TrainWith(mode):
                return self._trail.push(TrainScene(context, mode))
            case Exit.CLASS:
                return self._trail.push(ClassScene(context))
            case AddClass(sources):
                self._trail.unwind_to_before(Screen.ADD_CLASS)
                return self._trail.push(AddClassScene(context, sources))
            case SaveTable(folder):
                table = self._route(Exit.BACK)
                assert isinstance(table, ClassScene)
                table.save_in(folder)
                return table
            case Exit.NEW_PIN:
                return self._trail.push(NewPinScene(context, self._coach_lock))
            case Unlocked(wanted):
                self._trail.scenes.pop()
                return self._route(wanted)
            case Guarded(step):
                scene = self._trail.scenes[-1].open()
                step()
                return scene
            case Browse():
                return self._trail.push(BrowserScene(context, way))
            case BackUp() | Restore():
                return self._trail.push(BackupScene(context, way))
            case Part():
                del self._trail.scenes[1:]
                return (
                    self._trail.scenes[0].open()
                    if way is Part.PLAY
                    else self._trail.push(_HUBS[way](context))
                )
            case KioskExit():
                assert self._kiosk is not None
                return self._trail.push(self._kiosk_scene(way, self._kiosk))
        assert_never(way)

    def _kiosk_scene(self, way: KioskExit, kiosk: KioskPolicy) -> Scene:
        context = self._context
        match way:
            case KioskExit.WAKE:
                attract = self._trail.scenes[-1]
                assert isinstance(attract, AttractScene)
                return StartScene(context, kiosk, attract.rays)
            case KioskExit.LANGUAGE:
                self._trail.push(StartScene(context, kiosk))
                return LanguageScene(context)
            case KioskExit.OTHER_NAME:
                self._trail.scenes.pop()
                return NameScene(context, Purpose.SIGN)
            case KioskExit.NEXT_VISITOR:
                self.restart()
                return StartScene(context, kiosk)
            case KioskExit.PIN:
                return PinScene(context, kiosk.lock, "pin.title", KioskExit.OPERATOR)
            case KioskExit.OPERATOR:
                return OperatorScene(context, kiosk)
            case KioskExit.SCORES:
                return ScoresScene(context)
            case KioskExit.INPUT_TEST:
                return InputTestScene(context)
            case KioskExit.CLEAN:
                return CleaningScene(context)
            case KioskExit.SLEEP:
                return SleepScene(context, kiosk)

    def _ask_name(self, then: AnyExit) -> Scene:
        self._after_name, profile = then, self._context.session.profile
        if isinstance(profile, Visitor) and profile.last_name:
            return self._trail.push(WhoScene(self._context, profile))
        return self._trail.push(NameScene(self._context, Purpose.SIGN))
