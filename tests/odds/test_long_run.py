from itertools import product
from math import comb, prod

import pytest

from holecard import Distribution
from holecard.odds.long_run import chance_ahead


def test_the_chance_of_being_ahead_on_a_coin_is_binomial():
    ahead = sum(comb(1000, wins) for wins in range(501, 1001)) / 2**1000
    assert chance_ahead(Distribution([1, -1]), 1000) == pytest.approx(ahead)


@pytest.mark.parametrize("rounds", [1, 2, 5])
def test_it_agrees_with_listing_every_sitting(rounds):
    nets = Distribution({-2: 1, -0.5: 5, 0: 1, 1.5: 2})
    ahead = sum(prod(map(nets.get, s)) for s in product(nets, repeat=rounds) if sum(s) > 0)
    assert chance_ahead(nets, rounds) == pytest.approx(ahead)
