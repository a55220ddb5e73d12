"""How the dealer's hand can end, and the chance of each ending, for many shoes at once."""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache

import numpy as np

from holecard.engine.cards import BY_VALUE
from holecard.engine.game import Game
from holecard.engine.hand import BUST, Hand
from holecard.odds.stock import ONE, VALUES, Floats

# Row i says where each card takes a dealer in state i: to another state, or to ending e as ~e.
Moves = tuple[tuple[int, ...], ...]
_CELLS_IN_CACHE = 60_000


class Dealer:
    """The dealer's rule as a table, found by asking the game. State i < 10 is an up card alone."""

    def __init__(self, game: Game) -> None:
        hands = [game._start(card) for card in BY_VALUE]
        states: dict[Hashable, int] = {}
        endings: dict[int | str, Hand] = {}

        def place(hand: Hand) -> int:
            if not game._dealer_draws(hand):
                endings.setdefault(game._ending(hand), hand)
                return ~list(endings).index(game._ending(hand))
            if game._kind(hand) not in states:
                states[game._kind(hand)] = len(hands)
                hands.append(hand)
            return states[game._kind(hand)]

        # The list of hands grows as `place` meets new kinds.
        self.moves: Moves = tuple(
            tuple(place(game._after(hand, "", card)) for card in BY_VALUE) for hand in hands
        )
        self.names = list(endings)
        self.examples = list(endings.values())
        self.natural = [game._dealer_natural(hand) for hand in self.examples].index(True)

    def draws(self, up: int) -> "Draws":
        bust = self.names.index(BUST) if BUST in self.names else None
        return _draws(self.moves, up, len(self.names), bust)


class Draws:
    """Every multiset that the dealer can draw to one up card and stand on.

    Each one's chance is its count of legal orderings times the chance of any one ordering. Sorted
    from high to low, multisets share their beginnings, so they are kept as a tree and each costs
    one multiplication. Busts are far more numerous, and are found as the remainder.
    """

    def __init__(self, moves: Moves, up: int, endings: int, bust: int | None) -> None:
        standing, self.unfinished = _orderings(moves, up, bust)
        stems = {cards[:size] for cards, _ in standing for size in range(len(cards) + 1)}
        order = {cards: i for i, cards in enumerate(sorted(stems, key=lambda c: (len(c), c)))}
        self._bust = bust
        self._orderings = np.zeros((endings, len(order)))
        for (cards, ending), count in standing.items():
            self._orderings[ending, order[cards]] = count
        # A stem's last card is "the copy after n others of this value".
        copies = sorted({(cards[-1], cards.count(cards[-1]) - 1) for cards in order if cards})
        self._values, self._earlier = np.array(copies).T
        self._levels = []
        for size in range(1, max(map(len, order)) + 1):
            level = [cards for cards in order if len(cards) == size]
            parents = [order[cards[:-1]] for cards in level]
            lasts = [copies.index((cards[-1], cards.count(cards[-1]) - 1)) for cards in level]
            rows = slice(order[level[0]], order[level[-1]] + 1)
            self._levels.append((rows, np.array(parents), np.array(lasts)))

    def chances(self, shoes: Floats, step: int) -> Floats:
        """The chance of each ending (a row) from each shoe (a column of counts)."""
        if not step and shoes.shape[1] > 1:  # With replacement, all the shoes are alike.
            return self.chances(shoes[:, :1], step).repeat(shoes.shape[1], axis=1)
        chances = np.empty((len(self._orderings), shoes.shape[1]))
        width = _CELLS_IN_CACHE // self._orderings.shape[1]
        for start in range(0, shoes.shape[1], width):
            block = slice(start, start + width)
            chances[:, block] = self._block(shoes[:, block], step)
        if self._bust is not None:
            chances[self._bust] = 1 - chances.sum(axis=0)
        return chances

    def _block(self, shoes: Floats, step: int) -> Floats:
        copies = np.maximum(shoes[self._values] - step * self._earlier[:, None], 0)
        drawn = step * np.arange(len(self._levels))[:, None]
        per_card = 1 / np.maximum(shoes.sum(axis=0) - drawn, 1)
        stems = np.empty((self._orderings.shape[1], shoes.shape[1]))
        stems[0] = 1
        for (rows, parents, lasts), share in zip(self._levels, per_card, strict=True):
            last_card = (copies * share).take(lasts, axis=0)
            np.multiply(stems.take(parents, axis=0), last_card, out=stems[rows])
        return self._orderings @ stems


_draws = lru_cache(maxsize=64)(Draws)


def _orderings(
    moves: Moves, up: int, bust: int | None
) -> tuple[Counter[tuple[tuple[int, ...], int]], list[int]]:
    """How many orders reach each (multiset, ending), and the keys that leave the dealer drawing."""
    standing = Counter[tuple[tuple[int, ...], int]]()
    drawing = Counter[tuple[tuple[int, ...], int]]({((), up): 1})
    unfinished = []
    while drawing:
        unfinished += [int(ONE[list(cards)].sum()) for cards, _ in drawing]
        before, drawing = drawing, Counter()
        for (cards, state), count in before.items():
            for value in range(VALUES):
                if ~(then := moves[state][value]) != bust:
                    held = tuple(sorted((*cards, value), reverse=True))
                    (drawing if then >= 0 else standing)[held, max(then, ~then)] += count
    return standing, unfinished
