"""What splitting a pair is worth, and how its hands fall out together.

Once the plays are fixed, the order of the cards changes no chance, so we may deal every split
hand its second card first. Each is either the pair's value again, and is split off, or another
card, until the limit is reached and any card will do.
"""

from collections import Counter
from functools import cached_property, lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from holecard.odds.hands import hands
from holecard.odds.solver import Against
from holecard.odds.stock import NOTHING, ONE, Floats, Ints
from holecard.odds.terms import Terms

Nets = Counter[float]
_MOST_EXACT_TERMS = 1_000_000  # Of three or four hands multiplied out.


class Deal(NamedTuple):
    """How the second cards fell: so many hands got another value, and so many got any card."""

    others: int
    anys: int

    @property
    def resplits(self) -> int:
        return self.others + self.anys - 2


@lru_cache(maxsize=64)
def deals(limit: int, waiting: int = 2, others: int = 0) -> Counter[Deal]:
    """In how many orders the second cards can fall each way."""
    if not waiting or waiting + others == limit:
        return Counter({Deal(others, waiting): 1})
    return deals(limit, waiting + 1, others) + deals(limit, waiting - 1, others + 1)


class Split:
    """One pair, already dealt and split against one up card, with the plays that its hands make."""

    def __init__(self, against: Against, pair: int, plays: Ints) -> None:
        self._against, self._pair, self._plays = against.less(pair, 2), pair, plays
        self._hands = hands(against.tables, pair)
        self._joints: dict[tuple[bool, int], Floats] = {}

    def average(self, table: Floats, limit: int) -> float:
        """The expected total over all the hands, of `tables.pays` or `tables.stakes`."""
        return sum(
            orders * count * float((joint * table).sum())
            for deal, orders in deals(limit).items()
            for count, joint in self._each_hand(deal)
        )

    def nets(self, limit: int) -> tuple[Nets, float]:
        """The chance of each total net, and how much of that chance is placed approximately."""
        nets, approximate = Nets(), 0.0
        stock = self._against.stock
        for deal, orders in deals(limit).items():
            parts = [self._terms(True)] * deal.others + [self._terms(False)] * deal.anys
            parts = [part.within(stock) for part in parts]
            size = np.prod([float(len(part.keys)) for part in parts])
            if stock.step and (not deal.resplits or size <= _MOST_EXACT_TERMS):
                found = self._multiplied_out(parts, deal.resplits)
            else:  # This is exact too, when cards are replaced.
                found = self._as_if_independent(deal)
                approximate += stock.step * orders * sum(found.values())
            nets.update({net: orders * chance for net, chance in found.items()})
        return nets, approximate

    @cached_property
    def _any_second(self) -> Terms:
        return self._from(self._hands.first[0])

    @cached_property
    def _other_second(self) -> Terms:
        return self._from(np.delete(self._hands.first[0], self._pair))

    def _terms(self, other: bool) -> Terms:
        return self._other_second if other else self._any_second

    def _from(self, firsts: Ints) -> Terms:
        return Terms.of(self._hands, self._plays, firsts, dealt=ONE[self._pair])

    def _each_hand(self, deal: Deal) -> list[tuple[int, Floats]]:
        """For each sort of hand in a deal: how many there are, and one's joint with the dealer.

        The other hands matter only through their second cards. "Another value" is "any card" less
        "the pair's value", and an unseen "any card" changes no chance. So all that is needed is
        one hand's joint with a few more of the pair's cards gone.
        """
        return [
            (
                count,
                sum(
                    (-1) ** more * comb(rest, more) * self._joint(other, deal.resplits + more)
                    for more in range(rest + 1)
                ),
            )
            for other, count, rest in [
                (True, deal.others, deal.others - 1),
                (False, deal.anys, deal.others),
            ]
            if count
        ]

    def _joint(self, other: bool, gone: int) -> Floats:
        if (other, gone) not in self._joints:
            terms = self._terms(other)
            more = terms._replace(keys=terms.keys + gone * ONE[self._pair])
            self._joints[other, gone] = self._against.joint(more)
        return self._joints[other, gone]

    def _multiplied_out(self, parts: list[Terms], resplits: int) -> Nets:
        product = parts[0]._replace(keys=parts[0].keys + resplits * ONE[self._pair])
        for part in parts[1:]:
            product = product.times(part).within(self._against.stock)
        return gather(product.pays, self._against.joint(product))

    def _as_if_independent(self, deal: Deal) -> Nets:
        """Treat the hands as independent once the dealer's ending is known. The mean stays exact."""
        pays, nets = self._against.tables.pays, Nets()
        sorts = self._each_hand(deal)
        for ending, chance in enumerate(sorts[0][1].sum(axis=0)):
            if chance > NOTHING:
                total = Nets({0.0: chance})
                for count, joint in sorts:
                    one = gather(pays[:, ending], joint[:, ending] / chance)
                    for _ in range(count):
                        total = gather(
                            np.add.outer(list(total), list(one)),
                            np.outer(list(total.values()), list(one.values())),
                        )
                nets.update(total)
        return nets


def gather(nets: Floats, chances: Floats) -> Nets:
    """Add up the chances of equal nets."""
    distinct, which = np.unique(nets.ravel().round(12), return_inverse=True)
    totals = np.bincount(which, chances.ravel(), len(distinct))
    return Nets(dict(zip(distinct.tolist(), totals.tolist(), strict=True)))
