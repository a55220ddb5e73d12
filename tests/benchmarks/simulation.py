"""Rounds a second beside Gymnasium's Blackjack-v1: python -m tests.benchmarks.simulation"""

import statistics
import time

import gymnasium

from holecard import BaccJack, Blackjack, Count, betting, simulate
from tests.benchmarks.odds import peak_megabytes

SPREAD = {"bet": betting.spread({0: 1, 2: 4, 4: 8}), "count": Count(insure_at=3)}


def gymnasium_rounds(rounds):
    table = gymnasium.make("Blackjack-v1")
    table.reset(seed=1)
    for _ in range(rounds):
        (total, *_), done = table.reset()[0], False
        while not done:
            (total, *_), _, done, *_ = table.step(int(total < 17))


def speed(play, rounds):
    """The median of five runs, after one that builds the chart and the tables."""
    play(100)
    times = []
    for _ in range(5):
        started = time.perf_counter()
        play(rounds)
        times.append(time.perf_counter() - started)
    return rounds / statistics.median(times)


def report(name, game, base, **options):
    rate = speed(lambda rounds: simulate(game, rounds, seed=1, **options), 10**7)
    print(f"{name:34} {rate / 1e6:5.1f} million a second, {rate / base:4.0f} times Gymnasium")


if __name__ == "__main__":
    base = speed(gymnasium_rounds, 20_000)
    print(f"Gymnasium {base:,.0f} a second")
    for game in (Blackjack(), BaccJack()):
        report(f"{type(game).__name__}, flat bets", game, base)
        report(f"{type(game).__name__}, counting and a spread", game, base, **SPREAD)
    simulate(Blackjack(), 1e8, seed=1)
    print(f"Peak memory after 100 million rounds: {peak_megabytes():.0f} MB")
