"""Move an explorer's slider in a real JupyterLab, and watch for slowing, flicker and leaks.

python -m tests.benchmarks.explorer [MOVES]
"""

import statistics
import sys
import tempfile
from pathlib import Path

from tools.jupyter_server import chromium, jupyter_server
from tools.lab import Lab

BATCH = 100
MOVE = """async moves => {
    const panel = document.querySelector(".hc-panel"), times = [], heights = new Set();
    const frame = () => new Promise(requestAnimationFrame);
    const chart = () => panel.querySelector(".plot-container");
    let blank = 0;
    for (let move = 0; move < moves; move++) {
        const old = chart(), start = performance.now();
        const press = {key: move % 2 ? "ArrowLeft" : "ArrowRight", bubbles: true};
        panel.querySelector(".noUi-handle").dispatchEvent(new KeyboardEvent("keydown", press));
        do {
            await frame();
            blank += !panel.querySelector(".scatterlayer .point");
            heights.add(panel.offsetHeight);
        } while (chart() === old || !chart());
        times.push(performance.now() - start);
    }
    return [times, blank, [...heights]];
}"""


def cpu_seconds(tools):
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def main(moves):
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        jupyter_server(Path(home)) as server,
    ):
        lab = Lab(browser, server).open(["from holecard import explore\nexplore('payout')"])
        lab.run_all().page.locator(".scatterlayer .point").first.wait_for()
        tools = lab.context.new_cdp_session(lab.page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for done in range(BATCH, moves + 1, BATCH):
            before = cpu_seconds(tools)
            times, blank, heights = lab.page.evaluate(MOVE, BATCH)
            lab.settle()
            cpu = 1000 * (cpu_seconds(tools) - before) / BATCH
            tools.send("HeapProfiler.collectGarbage")
            heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            nodes = tools.send("Memory.getDOMCounters")["nodes"]
            print(
                f"{done} moves: median {statistics.median(times):.0f} ms, "
                f"{cpu:.0f} ms of browser CPU a move, "
                f"{blank} blank frames, heights {heights}, {heap:.0f} MB of heap, {nodes} nodes"
            )
        lab.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
