"""Playing Rush on the screen."""

from game.club.rush import Rush
from game.logic.arcade.rush import LENGTH_MS, RushRun
from game.logic.round.question import Answer, Question
from tests.support.driver import Driver


def run_of(game: Driver) -> RushRun:
    rush = game.app.context.activity
    assert isinstance(rush, Rush) and rush.run is not None
    return rush.run


def to_question(game: Driver) -> Question:
    """Wait until the next question is asked."""
    run = run_of(game)
    while not run.view().asked:
        assert not run.is_over
        game.frame()
        game.wait(max(0, run.view().deadline - game.now) * (run.view().deadline != run.view().ends_at))
    assert run.round.challenge.question is not None
    return run.round.challenge.question


def a_wrong_answer(question: Question) -> Answer:
    return next(each for each in question.view.answers if each != question.answer)


def answer(game: Driver, *rights: bool) -> None:
    """Tap an answer to each of the next questions."""
    for right in rights:
        question = to_question(game)
        given = question.answer if right else a_wrong_answer(question)
        game.wait(400)
        game.tap(f"answer.{question.choices.index(given.letter)}" if question.choices else given.square)


def finish(game: Driver, score: int = 0) -> None:
    """Answer so many more, and let the time run out."""
    answer(game, *[True] * score)
    while game.screen == "rush":
        game.wait(LENGTH_MS)
    game.wait(1000)
