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

# Click the coach's choice, and stop the clock once the frame that shows the answer is drawn.
CLICK = """table => new Promise(done => {
    const start = performance.now();
    const painted = () => setTimeout(() => done(performance.now() - start));
    new MutationObserver((_, self) => { self.disconnect(); requestAnimationFrame(painted); })
        .observe(table, {attributeFilter: ["data-turn"]});
    table.querySelector(".hct-best, .hct-main").click();
})"""


def click_to_paint(lab, game):
    source = (
        f"from holecard import BaccJack, Blackjack, Table\nTable({game!r}, seed=1, coach='before')"
    )
    table = lab.run(0, source).output(0).locator(".hct-table")
    times = []
    for _ in range(CLICKS):
        lab.page.wait_for_timeout(700)  # A player's pause, in which the cards land.
        times.append(table.evaluate(CLICK))
    elements = table.evaluate("table => table.querySelectorAll('*').length")
    print(
        f"{game!r}: click to paint, median {median(times):.0f} ms (target 100), "
        f"90th percentile {quantiles(times, n=10)[-1]:.0f} ms; {elements} elements at the end"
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
