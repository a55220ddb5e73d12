"""Thousands of shoes side by side, each in a *lane*, shuffled as they are dealt.

A draw swaps a random undealt card to the front, which is one step of a Fisher-Yates shuffle. So
cards behind the cut card cost nothing, and a new shuffle is only a pointer going back to the start.
"""

import math

import numpy as np

from holecard.engine.cards import DECK
from holecard.odds.stock import VALUES, Bools, Floats, Ints, Stock
from holecard.simulation.counting import HIGHEST_COUNT

Lanes = slice | Ints
ALL = slice(None)


class Shoes:
    """Cards are values less one. With `tags`, each lane keeps a running count."""

    def __init__(
        self, decks: float, cut: int, lanes: int, random: np.random.Generator, tags: Floats | None
    ) -> None:
        self._infinite, self._random, self._cut, self._tags = decks == math.inf, random, cut, tags
        self._one = np.arange(VALUES, dtype=np.uint8).repeat(Stock.fresh(decks).counts)
        self._cards = self._one if self._infinite else np.tile(self._one, lanes)
        self.restart(lanes)

    def __len__(self) -> int:
        return len(self._next)

    def restart(self, lanes: int) -> None:
        """Begin again with this many freshly shuffled shoes."""
        self._next = np.arange(lanes) * len(self._one)  # Places in the one long array of cards.
        self._end = self._next + len(self._one)
        self._due = self._next + self._cut
        self._running = np.zeros(lanes)

    def keep(self, lanes: Ints) -> None:
        """Drop every other lane."""
        self._next, self._end = self._next[lanes], self._end[lanes]
        self._due, self._running = self._due[lanes], self._running[lanes]

    def due(self) -> Bools:
        """Which shoes have reached the cut card."""
        return self._next >= self._due

    def shuffle(self, lanes: Ints) -> None:
        self._next[lanes] = self._end[lanes] - len(self._one)
        self._due[lanes] = self._next[lanes] + self._cut
        self._running[lanes] = 0

    def begin_round(self) -> None:
        self._round_start = self._next.copy()

    def draw(self, lanes: Lanes, face_up: bool = True) -> Ints:
        """One card from each of these lanes."""
        at = self._next[lanes]
        if self._infinite:
            self._next[lanes] = at + 1
            return self._one.take(self._random.integers(len(self._one), size=len(at))).astype(int)
        left = self._end[lanes] - at
        if not left.all():
            for lane in np.arange(len(self))[lanes][left == 0]:
                self._shuffle_discards(lane)
            return self.draw(lanes, face_up)
        picks = (self._random.random(len(at)) * left).astype(int)
        picks += at
        drawn = self._cards.take(picks)
        self._cards[picks] = self._cards.take(at)
        self._cards[at] = drawn
        self._next[lanes] = at + 1
        cards = drawn.astype(int)
        if face_up:
            self.see(lanes, cards)
        return cards

    def see(self, lanes: Lanes, cards: Ints) -> None:
        """Count cards that have been turned face up."""
        if self._tags is not None and not self._infinite:
            self._running[lanes] += self._tags.take(cards)

    def true_count(self, lanes: Lanes = ALL, face_down: int = 0) -> Floats:
        """The running count for each deck not yet seen, rounded down."""
        unseen = self._end[lanes] - self._next[lanes] + face_down
        counts = np.floor(self._running[lanes] * len(DECK) / np.maximum(unseen, 1) + 1e-9)
        return np.asarray(counts.clip(-HIGHEST_COUNT, HIGHEST_COUNT))

    def _shuffle_discards(self, lane: int) -> None:
        """Finish a round from the discards, as the playable shoe does, and then shuffle."""
        start, in_play = self._end[lane] - len(self._one), self._end[lane] - self._round_start[lane]
        shoe = self._cards[start : self._end[lane]]
        shoe[:] = np.roll(shoe, in_play)
        self._round_start[lane] = self._due[lane] = start
        self._next[lane] = start + in_play
        self._running[lane] = 0
