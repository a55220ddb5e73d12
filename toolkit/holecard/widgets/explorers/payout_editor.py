"""Write a BaccJack payout schedule, set the other house rules, and see what the game costs."""

import math
from html import escape
from typing import Any

import ipywidgets

from holecard.art.tables import percent, table
from holecard.engine.baccjack import BaccJack
from holecard.engine.errors import HolecardError, quoted
from holecard.engine.game import MOST_HANDS
from holecard.engine.money import Amount, ratio
from holecard.engine.payouts import LINES, Payouts
from holecard.engine.shoe import MOST_DECKS
from holecard.odds.pricing import Price, price
from holecard.widgets.explorer import Explorer, View

_DEFAULT = BaccJack()
_DECKS = {str(decks): decks for decks in range(1, MOST_DECKS + 1)} | {"infinite": math.inf}
_MENUS = {
    "decks": ("Decks", _DECKS),
    "tie": ("Ties", ["lose", "push"]),
    "one_point_lead": ("One-point leads", ["lose", "push"]),
    "max_hands": ("Most hands", range(1, MOST_HANDS + 1)),
    "redouble_stake": ("Bets after a redouble", [3, 4]),
}
_SWITCHES = {"redouble": "Redouble", "double_after_split": "Double after a split"}
_HEADINGS = {"by_total": "With a total of", "by_margin": "By a lead of", "by_cards": "With"}
_KEYS = {kind: range(least, most + 1) for kind, (_, least, most) in LINES.items()}
_HELP = (
    "Type a payout such as 3:2 or 1.5, and press Enter. A win is paid by the highest line that "
    "fits it."
)


def build(game: BaccJack = _DEFAULT) -> Explorer:
    if not isinstance(game, BaccJack):
        raise HolecardError(
            f"The payout editor starts from a game such as BaccJack(), not {quoted(game)}."
        )
    return PayoutEditor(game)


class PayoutEditor(Explorer):
    """A box for each line of the schedule, in rows, above the other rules."""

    def __init__(self, start: BaccJack) -> None:
        self._start = start
        rows = _schedule(start.payouts)
        boxes = {name: box for row in rows.values() for name, box in row.items()}
        rules = _rules(start)
        super().__init__("BaccJack payout editor", self._price, **boxes, **rules)
        opening = {name: control.value for name, control in self._controls.items()}
        self._reset = ipywidgets.Button(description="Start again")
        self._reset.on_click(lambda _: self._move(**opening))
        title, _, *results = self.children
        self._show(
            title,
            ipywidgets.HTML(f"<p>{_HELP}</p>"),
            *(_row(heading, *row.values()) for heading, row in rows.items()),
            ipywidgets.Box([*rules.values(), self._reset]).add_class("hc-controls"),
            *results,
        )

    def _price(self, **values: Any) -> View:
        rules = {name: values[name] for name in (*_MENUS, *_SWITCHES)}
        game = BaccJack(payouts=_read(values), **rules)
        before, now = price(self._start), price(game)
        self._game, chart = game, now.chart.compared_with(before.chart)
        side = "The house has" if now.edge >= 0 else "<b>The player</b> has"
        says = f"{side} an edge of <b>{percent(abs(now.edge))}</b>. "
        if game == self._start:
            says += "Change a payout or a rule."
        else:
            count = len(chart.changed)
            says += f"The chart has changed in {count or 'no'} cell{'s' * (count != 1)}."
        head = ("With the best play", "House edge", "Average bet", "Edge per chip staked")
        figures = table(head, [("At the start", *_figures(before)), ("Now", *_figures(now))])
        code = f"<p>In Python: <code>{escape(repr(game))}</code></p>"
        return View(says, figures + chart._repr_html_() + code)

    def _still(self) -> str:
        """The rules in words, since most of the boxes are empty."""
        rules = escape(". ".join(rule.text for rule in self._game._rules()))
        says, html, _ = self._shown
        return f"<p><b>{self._title}</b></p><p>{rules}.</p><p>{says}</p>{html}"


def _schedule(payouts: Payouts) -> dict[str, dict[str, ipywidgets.Text]]:
    """Each row's boxes, by name: "win", "natural", "by_total_9" and so on."""
    rows = {
        "A win pays": {
            "win": _box("always", payouts.win, "a win", 118),
            "natural": _box("on a natural", payouts.natural, "a natural", 146),
        }
    }
    for kind, keys in _KEYS.items():
        lines, words = getattr(payouts, kind), LINES[kind][0]
        label, width = ("{} cards", 118) if kind == "by_cards" else ("{}", 72)
        rows[_HEADINGS[kind]] = {
            f"{kind}_{key}": _box(label.format(key), lines.get(key), words.format(key), width)
            for key in keys
        }
    return rows


def _box(label: str, pays: Amount | None, line: str, width: int) -> ipywidgets.Text:
    return ipywidgets.Text(
        str(pays or ""),
        description=label,
        tooltip=f"The payout for {line}",
        continuous_update=False,
        layout={"width": f"{width}px"},
    )


def _row(heading: str, *boxes: ipywidgets.Text) -> ipywidgets.Box:
    label = ipywidgets.HTML(f"<b>{heading}</b>", layout={"width": "112px"})
    tight = {"grid_gap": "0 4px", "margin": "0"}
    return ipywidgets.Box([label, *boxes], layout=tight).add_class("hc-controls")


def _rules(game: BaccJack) -> dict[str, ipywidgets.Widget]:
    menus = {
        name: ipywidgets.Dropdown(options=options, value=getattr(game, name), description=label)
        for name, (label, options) in _MENUS.items()
    }
    return menus | {
        name: ipywidgets.Checkbox(getattr(game, name), description=label)
        for name, label in _SWITCHES.items()
    }


def _read(typed: dict[str, Any]) -> Payouts:
    """The schedule in the boxes. An empty box is a line left out."""

    def lines(names: dict[Any, tuple[str, str]]) -> dict[Any, Any]:
        return {
            key: ratio(typed[name], f"The payout for {words}")
            for key, (name, words) in names.items()
            if typed[name].strip()
        }

    by_kind = {
        kind: lines({key: (f"{kind}_{key}", LINES[kind][0].format(key)) for key in keys})
        for kind, keys in _KEYS.items()
    }
    return Payouts(**lines({name: (name, f"a {name}") for name in ("win", "natural")}), **by_kind)


def _figures(found: Price) -> tuple[str, str, str]:
    return percent(found.edge), f"{found.average_bet:.2f}", percent(found.edge_per_chip)
