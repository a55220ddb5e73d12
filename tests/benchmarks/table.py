"""Click to paint with the coach on, and the pace and memory of a 2,000-round sitting.

Run as `python -m tests.benchmarks.table`.
"""

import gc
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from holecard import BaccJack, Blackjack, Table
from tools.jupyter_server import chromium, jupyter_server
from tools.lab import Lab

CLICKS, ROUNDS, BLOCK = 60, 2000, 500

# Click the coach's choice. Time the frame that draws the cards, and the one that draws its values.
CLICK = """table => {
    const start = performance.now(), turn = table.dataset.turn;
    const painted = ready => new Promise(done => {
        new MutationObserver((_, observer) => {
            if (table.dataset.turn === turn || !ready()) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        }).observe(table, {attributeFilter: ["data-turn"]});
    });
    const choice = () => table.querySelector(".hct-best, .hct-main");
    const times = Promise.all([painted(() => true), painted(choice)]);
    choice().click();
    return times;
}"""


def click_to_paint(lab, game):
    source = (
        f"from holecard import BaccJack, Blackjack, Table\nTable({game!r}, seed=1, coach='before')"
    )
    table = lab.run(0, source).output(0).locator(".hct-table")
    times = []
    for _ in range(CLICKS):
        lab.page.wait_for_timeout(700)  # A player's pause, in which the cards land.
        times.append(table.evaluate(CLICK))
    for what, taken in zip(("cards", "cards and values"), zip(*times, strict=True), strict=True):
        print(
            f"{game!r}: click to paint of {what}, median {median(taken):.0f} ms (target 100), "
            f"90th percentile {quantiles(taken, n=10)[-1]:.0f} ms"
        )


def long_sitting(game):
    table = Table(game, seed=1, bankroll=10**6, coach="before")
    for played in range(BLOCK, ROUNDS + 1, BLOCK):
        start = time.process_time()
        for _ in range(BLOCK):
            while not table.round.done:
                table.act(next(b["command"] for b in table._shown["buttons"] if b.get("best")))
            table.act("deal")
        pace = (time.process_time() - start) / BLOCK * 1000
        gc.collect()
        print(
            f"{game!r}: to round {played:,}, {pace:.1f} ms a round, "
            f"{sys.getallocatedblocks():,} blocks of memory in use"
        )


def main():
    games = Blackjack(), BaccJack()
    with (
        tempfile.TemporaryDirectory() as folder,
        jupyter_server(Path(folder)) as server,
        chromium() as browser,
    ):
        lab = Lab(browser, server).open([""])
        for game in games:
            click_to_paint(lab, game)
        lab.close()
    for game in games:
        long_sitting(game)


if __name__ == "__main__":
    main()
