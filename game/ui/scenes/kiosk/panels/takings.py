"""A coin machine's takings as figures and a chart."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from game.club.kiosk.meter import CoinMeter
from game.i18n import Translator
from game.kiosk.coin_box import CoinBox
from game.ui import theme
from game.ui.engine.layout import Box
from game.ui.engine.view import View
from game.ui.scenes.kiosk.panels.visits import day_chart, figure_card


def _coins_on(days: Sequence[date], meter: CoinMeter) -> Counter[date]:
    counts = meter.coins_by_day()
    return Counter({day: counts[day.isoformat()] for day in days})


def takings_figures(view: View, box: Box, tr: Translator, days: Sequence[date], meter: CoinMeter) -> None:
    coins = _coins_on(days, meter)
    figures = (
        (tr("takings.today"), str(coins[days[-1]])),
        (tr("visits.days", n=len(days)), str(coins.total())),
        (tr("takings.ever"), str(meter.coins)),
        (tr("takings.service"), str(meter.service_credits)),
    )
    figure_card(view, box, figures)


def takings_chart(view: View, box: Box, tr: Translator, days: Sequence[date], coin_box: CoinBox) -> None:
    view.card(box)
    line, chart = box.inset(view.frame.padding, view.frame.gap).cut_top(36, view.frame.gap)
    text = tr("kiosk.credits", n=coin_box.credits, price=coin_box.price)
    view.text(line, text, theme.LARGE, bold=True, align="centre")
    day_chart(view, chart, tr, days, _coins_on(days, coin_box.meter), theme.GREEN)
