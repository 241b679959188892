"""Turns an order into a PDF."""

from collections.abc import Callable

from game.club import Club
from game.club.calendar import local_date
from game.club.coach.exercises import PaperBoard, deck_exercises, exercises_from_play, random_exercises
from game.club.coach.reports import pupil_reports
from game.i18n import Translator
from game.printing.diploma import add_diploma
from game.printing.orders import Printed, PrintOrder, Worksheets
from game.printing.press import PrintingPress
from game.printing.report import add_report
from game.printing.worksheets import add_answer_key, add_worksheets


def make(
    club: Club, order: PrintOrder, tr: Translator, paper: str, on_page: Callable[[int], object] | None
) -> Printed:
    press = PrintingPress(tr, paper, on_page)
    if isinstance(order, Worksheets):
        kind, subject, exercises = "worksheets", order.subject(tr), _exercises(order)
        add_worksheets(press, subject, exercises)
        if order.with_key:
            add_answer_key(press, subject, exercises)
    else:
        kind, subject = "diplomas" if order.diplomas else "reports", order.group.name
        for report in pupil_reports(club, order.group):
            (add_diploma if order.diplomas else add_report)(press, report, subject, local_date(club.clock()))
    title = tr("unit.explained", label=tr(f"print.{kind}"), value=subject)
    return Printed(title, press.pages, press.finish(title))


def _exercises(order: Worksheets) -> list[PaperBoard]:
    if order.deck:
        return deck_exercises(order.deck, order.first, order.positions)
    deal = exercises_from_play if order.from_play else random_exercises
    return deal(order.pieces, order.positions, order.seed)
