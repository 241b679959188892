"""The ways into each feature from the others, and all that a PIN guards. Each loads when first opened."""

from collections.abc import Callable

from game.ui.exits import Exit, Open, Pin, Step, Way

MENU = Open("home.menu:MenuScene")
SETTINGS = Open("home.settings:SettingsScene")
LANGUAGE = Open("home.language:LanguageScene")
ACCESS = Open("home.access:AccessScene")
HELP = Open("home.help:HelpScene")
GUIDE = Open("home.guide:GuideScene", replaces="help")

START = Open("round.ways:start")
NEXT_ROUND = Open("round.ways:next_round")
RESULT = Open("round.ways:result")
ENDING = Open("round.ways:ending")
REPORT = Open("round.ways:report")

JOURNEY = Open("journey.world_map:MapScene", hub=True)
BOARD_RESULT = Open("journey.board_result:BoardResultScene")
LEVEL_INTRO = Open("journey.intro:LevelIntroScene")
NEXT_LEVEL = Open("journey.next_level:next_level")
LEVEL_END = Open("journey.level_end:LevelEndScene")
WARDROBE = Open("journey.wardrobe:WardrobeScene")

ARCADE = Open("arcade.arcade:ArcadeScene", hub=True)
LEDGE = Open("arcade.ledge:LedgeScene")
RUSH = Open("arcade.rush:begin_rush")
ASCENT = Open("arcade.ascent:AscentScene")

TRAIN = Open("train.train:TrainScene", hub=True)
TASK = Open("train.tasks:go_on_with")
PUPIL_PROGRESS = Open("train.progress:ProgressScene", pin=Pin.COACH)
FOLLOW_SET_UP = Open("train.follow_set_up:FollowSetUpScene")
TACTICS_SET_UP = Open("train.tactics_set_up:TacticsSetUpScene")
SQUARES = Open("squares.squares:SquaresScene")
LINE_LIST = Open("lines.line_list:LineListScene")
LINE_DRILL = Open("lines.line_drill:LineDrillScene")

SKILL = Open("experiment.skill:SkillScene")
PAUSE = Open("experiment.pause:PauseScene")
TEST_END = Open("experiment.report:EndOfTestScene")
TEST_REPORTS = Open("experiment.report:ReportScene")
SAVE_TRIALS = Open("experiment.finding_page:choose_folder", pin=Pin.COACH)
TEST_CHART = Open("experiment.group_chart:GroupChartScene", pin=Pin.COACH)

DECKS = Open("decks.decks:DecksScene", replaces="import_files")
LINES = Open("decks.decks:with_lines")
IMPORT = Open("decks.import_files:ImportFilesScene", pin=Pin.COACH)
CHOOSE_IMPORT = Open("decks.import_files:choose_file")
EDIT_DECK = Open("decks.edit_deck:open_editor", pin=Pin.COACH)
RENAME_DECK = Open("decks.deck_name:DeckNameScene", pin=Pin.COACH)

TOGETHER = Open("together:TogetherScene", hub=True)
DUEL_JOIN = Open("duel.join:DuelJoinScene")
PARTY_SET_UP = Open("party.set_up:PartySetUpScene")
SHOW_SET_UP = Open("coach.show_set_up:ShowSetUpScene")
LIVE = Open("live.opening:choose_group")
GO_LIVE = Open("live.opening:open_room", pin=Pin.COACH)
COACH = Open("coach.coach:CoachScene")
# The Coach screen has asked for the PIN before either of these two.
GROUPS = Open("coach.group_list:GroupsScene")
PUPILS = Open("coach.pupils:PupilsScene")
SET_TASK = Open("coach.set_task:SetTaskScene", pin=Pin.COACH)

SCORES = Open("leaderboard:ScoresHubScene", hub=True)
LEADERBOARD = Open("leaderboard:LeaderboardScene")

FACES = Open("players.faces:FacesScene")
PLAYERS = Open("players.players:PlayersScene", replaces="settings")
SIGN = Open("players.name:sign")
RENAME_PLAYER = Open("players.name:rename", pin=Pin.COACH_IF_NAMED)
MERGE_PLAYERS = Open("players.merge_players:MergePlayersScene", pin=Pin.COACH)

BACK_UP = Open("backup:choose_folder", pin=Pin.COACH)
RESTORE = Open("backup:choose_file", pin=Pin.COACH)

PIN = Open("pin:guard")
NEW_PIN = Open("pin:NewPinScene", pin=Pin.COACH)

ATTRACT = Open("kiosk.attract:AttractScene")
WALL = Open("kiosk.wall:WallScene")
SLEEP = Open("kiosk.sleep:SleepScene")
KIOSK_START = Open("kiosk.start:StartScene")
NEXT_VISITOR = Open("kiosk.start:next_visitor")
WHO = Open("kiosk.who:WhoScene")
COINS = Open("kiosk.coins:CoinsScene")
VISITOR_RESULT = Open("kiosk.result:VisitorResultScene")
EXPERIMENT = Open("kiosk.experiment:ExperimentScene")
OPERATOR = Open("kiosk.operator:OperatorScene", pin=Pin.OPERATOR)
KIOSK_GUARD = Open("kiosk.guard:KioskGuard")


def _step(_context: object, run: Callable[[], object]) -> Step:
    return Step(run)


# These stay on their screen, and run the command that they are given.
UNLOCK = Open(_step, pin=Pin.COACH)
ADD_CLASS = Open(_step, pin=Pin.COACH)
DELETE_PLAYER = Open(_step, pin=Pin.COACH)
REMOVE_DECK = Open(_step, pin=Pin.COACH)
SAVE_DECK = Open(_step, pin=Pin.COACH)
CHANGE_LINES = Open(_step, pin=Pin.COACH)


def named(name: str) -> Open:
    """The entrance that the table of activities names, in lower case, as a `part`, `set_up` or `start`."""
    entrance: Open = globals()[name.upper()]
    return entrance


def to_part(part: str) -> Way:
    """The way to a part of the game. The first screen is Play, which also stands in for no part."""
    return Exit.HOME if part in ("", "play") else named(part)
