"""A strategy and its index plays, tabulated once for every hand, up card and true count."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from holecard.arrays import Bools, Floats, Ints
from holecard.engine.cards import BY_VALUE, card
from holecard.engine.games.game import Game
from holecard.engine.hand import PLAYS
from holecard.errors import HolecardError, IllegalAction
from holecard.odds.chart_rows import read_row
from holecard.odds.solver.compiled_rules import SPLIT, STAND, SURRENDER, tables
from holecard.odds.solver.composition import VALUES, Stock, counts_of
from holecard.odds.solver.hand_graph import hands
from holecard.odds.strategy import OPEN, WANTED, Strategy, tabulate
from holecard.simulation.counting import Count, IndexPlay
from holecard.simulation.counting.count import check_fit
from holecard.simulation.counting.index_plays import overrides
from holecard.simulation.counting.rows import index_rows
from holecard.simulation.early_surrender import early_surrenders
from holecard.simulation.layout import CAUGHT, layout


class Playbook(NamedTuple):
    """A strategy as plain arrays, which can be sent to another process when a function cannot."""

    moves: Ints  # [band of true counts, which plays are open, up card, hand]
    bands: Floats  # The true counts at which a new band begins.
    early: Bools | None  # Surrenders before the peek: [band, up card, two-card hand]


def playbook(game: Game, strategy: Strategy, count: Count | None, short_of_chips: bool) -> Playbook:
    flat = layout(tables(game))
    indexed = index_plays(count, game) if count else []
    every = short_of_chips or bool(indexed)
    plays = np.full((len(OPEN), CAUGHT + 1, flat.size), STAND, dtype=np.int8)
    for up in range(VALUES):
        stock = Stock.fresh(game.decks).without([BY_VALUE[up]])
        for group, start in zip(flat.groups, flat.starts, strict=False):
            left = stock
            if (pair := group.pair) is not None:
                twins = flat.groups[0].first[pair, pair]
                if not (indexed or plays[WANTED, up, twins] == SPLIT):
                    continue
                left = stock.less(counts_of([BY_VALUE[pair]]))
            plays[:, up, start : start + len(group)] = tabulate(strategy, group, up, left, every)
    by_band, bands = _by_band(plays, game, indexed)
    return Playbook(flat.moves(by_band), bands, early_surrenders(game, strategy, plays, by_band))


def _by_band(plays: Ints, game: Game, indexed: list[IndexPlay]) -> tuple[Ints, Floats]:
    """Return a table of plays for each band of true counts, and the counts where bands begin."""
    bands = np.unique([play.true_count for play in indexed]).astype(float)
    by_band = plays[None].repeat(len(bands) + 1, axis=0)
    for play, action, low, high in overrides(indexed):
        start, stop = np.searchsorted([-np.inf, *bands], [low, high])
        _override(by_band[start:stop], game, play, action)
    return by_band, bands


def _override(plays: Ints, game: Game, index: IndexPlay, action: str) -> None:
    """Write in the action wherever it is legal. A surrender stays, unless the index names it."""
    play, column = PLAYS.index(action), plays[:, :, card(index.up).value - 1]
    free = index.about_surrender | (column != SURRENDER)
    column[_allowed(game, index.row, action) & OPEN[:, play, None] & free] = play


@lru_cache(maxsize=128)  # It is asked for each up card, to check a play and to write it in.
def _allowed(game: Game, row: str, action: str) -> Bools:
    """Tell which hands belong to this row of the chart and may take this action."""
    flat = layout(tables(game))
    allowed = np.zeros(flat.size, dtype=bool)
    for group, start in zip(flat.groups, flat.starts, strict=False):
        names, rows = index_rows(game, group)
        in_row = np.array([name == row for name in names])[rows]
        allowed[start : start + len(group)] = in_row & group.legal[:, PLAYS.index(action)]
    return allowed


def index_plays(count: Count, game: Game) -> list[IndexPlay]:
    """Return the user's index plays, and a named count's legal ones for the other squares."""
    check_fit(count, game, (play for play in count.plays if _barred(game, play)))
    own = [_checked(play, game) for play in count.plays]
    seen: dict[tuple[str, int, bool], IndexPlay] = {}
    for play in own:
        if seen.setdefault((play.square, play.true_count, play.about_surrender), play) != play:
            raise HolecardError(
                f"There are two index plays for {play.square} at {play.true_count:+}. Keep one."
            )
    if any(action not in game.PLAYS for play in count.usual_plays for action in play.actions):
        raise HolecardError("That count's index plays are for Blackjack. Leave them out: Count().")
    usual = [play for play in count.usual_plays if _allowed(game, play.row, play.at_or_above).any()]
    taken = {(play.square, play.about_surrender) for play in own}
    return own + [play for play in usual if (play.square, play.about_surrender) not in taken]


def _barred(game: Game, play: IndexPlay) -> list[str]:
    """Return those of the play's actions that no hand in its row may take."""
    return [action for action in play.actions if not _allowed(game, play.row, action).any()]


def _checked(play: IndexPlay, game: Game) -> IndexPlay:
    """Spell the play's row as the chart does, and refuse a play that could never be made."""
    rows, _ = index_rows(game, hands(tables(game), None))
    for action in play.actions:
        if action not in game.PLAYS:
            raise IllegalAction(
                f"An index play cannot {action}: {type(game).__name__} has no such play."
            )
    play = play._replace(row=read_row(play.row, rows, "The row of an index play"))
    if barred := _barred(game, play):
        for_pairs = ', or name a pair by its own row, as "pair 10"' if barred[0] == "split" else ""
        raise IllegalAction(
            f"The index play for {play.square} cannot be followed: under these rules no hand in "
            f"that row may {barred[0]}. Leave it out{for_pairs}."
        )
    return play
