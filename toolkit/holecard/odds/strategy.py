"""A strategy function, asked once about each hand that it can meet and kept as a table."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from holecard.engine.cards import BY_VALUE, Card
from holecard.engine.errors import HolecardError, IllegalAction, listed, quoted
from holecard.engine.hand import PLAYS, Hand
from holecard.engine.round import read_action
from holecard.odds.hands import Hands, hands
from holecard.odds.plan import Plan
from holecard.odds.solver import Sweep
from holecard.odds.stock import Ints, Stock
from holecard.odds.tables import SPLIT, STAND

Strategy = Callable[[Hand, Card, tuple[str, ...]], str]


class Choices(NamedTuple):
    """A strategy's play for each hand: as it would like, and when it may not split."""

    wanted: Ints
    unsplit: Ints


def read_strategy(strategy: object) -> Strategy:
    if not callable(strategy):
        raise HolecardError(
            "A strategy is a function of (hand, up, actions) that returns an action. Pass its "
            f"name, without brackets, rather than {quoted(strategy)}."
        )
    return strategy


def ask(strategy: Strategy, hand: Hand, up: Card, actions: tuple[str, ...]) -> int:
    """The play that the strategy chooses. It is not asked when there is no choice."""
    if len(actions) == 1:
        return PLAYS.index(actions[0])
    try:
        answer = strategy(hand, up, actions)
    except Exception as error:
        raise HolecardError(
            f"The strategy failed on {hand} against {up}: {type(error).__name__}: {error}. "
            "It is called as strategy(hand, up, actions); use hand.total and up.value for numbers."
        ) from error
    try:
        return PLAYS.index(actions[actions.index(read_action(answer))])
    except ValueError:
        raise IllegalAction(
            f"For {hand} against {up} the strategy returned {quoted(answer)}, but it must return "
            f"{listed(map(repr, actions))}. Check `in actions` before choosing a play."
        ) from None


def tabulate(
    strategy: Strategy, playing: Hands, up: int, stock: Stock, barred: Iterable[str] = ()
) -> Choices:
    """Ask about each hand that the stock allows and the strategy's own plays lead to."""
    if hasattr(strategy, "_tabulate"):  # A chart already is a table.
        choices: Choices = strategy._tabulate(playing, up, barred)
        return choices
    wanted, unsplit = np.full((2, len(playing)), STAND)
    reached = np.zeros(len(playing) + 1, dtype=bool)
    reached[playing.sizes[0]] = True
    possible = stock.holds(playing.counts)
    for size, steps in zip(playing.sizes, playing.steps, strict=True):
        for index in size.start + np.flatnonzero(reached[size] & possible[size]):
            actions = tuple(play for play in playing.actions(index) if play not in barred)
            hand = playing.hand(index)
            wanted[index] = unsplit[index] = ask(strategy, hand, BY_VALUE[up], actions)
            if wanted[index] == SPLIT and (hand.from_split or barred):
                others = tuple(play for play in actions if play != PLAYS[SPLIT])
                unsplit[index] = ask(strategy, hand, BY_VALUE[up], others)
        for play, starts, then in steps:
            reached[then[reached[starts] & (unsplit[starts] == play)]] = True
    return Choices(wanted, np.where(unsplit == SPLIT, STAND, unsplit))


class StrategyPlan(Plan):
    """The plays of a strategy function."""

    def __init__(self, sweep: Sweep, strategy: Strategy) -> None:
        super().__init__(sweep)
        self._strategy = strategy
        self._choices: dict[int | None, Choices] = {}

    def choices(self, pair: int | None) -> Choices:
        if pair not in self._choices:
            against = self.against if pair is None else self.against.less(pair)
            playing = hands(self.tables, pair)
            self._choices[pair] = tabulate(self._strategy, playing, against.up, against.stock)
        return self._choices[pair]

    def plays(self, pair: int | None) -> Ints:
        return self.choices(pair).unsplit

    def splits(self, pair: int) -> bool:
        return bool(self.choices(None).wanted[self.pair_hand(pair)] == SPLIT)

    def limit(self, pair: int, most: int) -> int:
        again = hands(self.tables, pair).first[0, pair]
        return most if self.choices(pair).wanted[again] == SPLIT else 2
