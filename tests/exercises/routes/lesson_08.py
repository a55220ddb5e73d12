"""Lesson 08 by listing outcomes, and from the published chart and the reference house edges."""

from fractions import Fraction

from holecard import Blackjack, Distribution, Odds
from tests.exercises.routes.lesson_06 import DRAW, dealer
from tests.exercises.routes.lesson_07 import by_the_book
from tests.reference.figures import BLACKJACK


def nets(total, stop, up="7"):
    """The chance of each net for a hard total of 11 or more, which draws until it has `stop`."""
    if total > 21:
        return {1: 0, 0: 0, -1: 1}
    if total >= stop:
        lose, push = sum(dealer(up)[end] for end in range(total + 1, 22)), dealer(up)[total]
        return {1: 1 - lose - push, 0: push, -1: lose}
    after = [(p, nets(total + value, stop, up)) for value, p in DRAW.items()]
    return {net: sum(p * chances[net] for p, chances in after) for net in (1, 0, -1)}


def guess_double_wins():
    return "Less often" if nets(11, 12)[1] < nets(11, 17)[1] else "More often"


def value_of_doubling(chances):
    win, push = chances
    return Distribution({2: win, 0: push, -2: 100 - win - push}).mean


def value_of_splitting(chances, bet):
    """Any way of pairing the hands' results will do. This one is far from independent."""
    win, lose = chances
    first = [bet] * win + [0] * (100 - win - lose) + [-bet] * lose
    return Fraction(sum(a + b for a, b in zip(first, first[7:] + first[:7], strict=True)), 100)


def split_or_keep(spot):
    hand, up = spot
    return by_the_book(" ".join("10" if c in "JQK" else c for c in hand.split()), up)


def read_the_chart(spot):
    return by_the_book(*spot)


def strategy_function():
    def bolder(hand, up, actions):
        if (len(hand.cards), hand.total) == (2, 9) and up.rank in "3456":
            return "double"
        return "stand" if hand.total > 16 else "hit"

    return bolder


def guess_dearest_rule():
    others = [{"decks": 8}, {"surrender": False}, {"double_on": "9-11"}]
    means = [Odds(Blackjack(**rules)).house_edge for rules in [{"hit_soft_17": True}, *others]]
    assert means[0] > max(means[1:])
    return "The dealer hits soft 17"


def cost_of_a_sitting(table, rounds, bet):
    decks = {"two": 2, "four": 4, "eight": 8}.get(table.split()[2], 6)
    game = Blackjack(decks, peek="peeks" in table, surrender="no surrender" not in table)
    fresh = (case for case in BLACKJACK["overall"] if "without" not in case)
    return -rounds * bet * next(case["ev"] for case in fresh if Blackjack(**case["rules"]) == game)
