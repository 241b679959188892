"""The rules of the rounds that were stored without them."""

from game.logic.round.challenge import Presentation, Retry, Rules

# Up to history 4 and backup 1, these rules followed from the mode's name. The list never grows.
_BEFORE_RULES_WERE_STORED = {
    "classic": Rules(adjustable=True),
    "given": Rules(analysed=False),
    "retry": Rules(moves_streak=False, reviewed=False, analysed=False),
    "review": Rules(is_review=True, analysed=False),
    "daily": Rules(retry=Retry.NEVER),
    "climb": Rules(retry=Retry.AFTER_THE_RUN),
    "blindfold": Rules(adjustable=True, presentation=Presentation.LIST, analysed=False),
    "play": Rules(adjustable=True, engine_game=True),
    "test": Rules(retry=Retry.AFTER_THE_RUN, reviewed=False),
}


def of_earlier_round(mode: object, rated: object, leaderboard: object, as_list: object) -> Rules:
    """The rules of a round from before they were stored, from the four columns that it has."""
    return _BEFORE_RULES_WERE_STORED.get(str(mode), Rules())._replace(
        rated=bool(rated),
        leaderboard=None if leaderboard is None else str(leaderboard),
        presentation=Presentation.LIST if as_list else Presentation.BOARD,
    )
