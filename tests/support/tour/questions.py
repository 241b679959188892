"""One-tap questions: each kind as it is asked, and with its marks."""

from collections.abc import Iterator

from game.logic.round.challenge import Rules
from game.logic.round.question import QuestionKind
from tests.support.driver import Driver
from tests.support.questions import Asking, asking


def questions(game: Driver) -> Iterator[str]:
    moved, gone, where = QuestionKind
    in_a_world = Rules(world=1, gentle=True)
    challenges = asking(moved, rules=in_a_world), asking(gone, rules=in_a_world), asking(where)
    game.app.stage.scene.play(lambda data: Asking(data, *challenges))
    game.wait()
    for kind in QuestionKind:
        game.to_recall()
        yield f"question-{kind}"
        game.answer(right=kind is gone)
        yield f"question-{kind}-marks"
        if kind is not where:
            game.use("main")
