"""Settings for every test and every lesson that nbval runs."""

import os
import runpy
import tempfile
from collections import defaultdict
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from nbformat.v4 import new_code_cell
from nbval.plugin import IPyNbCell, IPyNbFile

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.browser.checks", "tests.browser.slides")

# nbval compares what is left: printed text and each result's text/plain.
PICTURES = (
    "text/html",
    "text/latex",
    "text/markdown",
    "image/svg+xml",
    "application/javascript",
    "application/vnd.plotly.v1+json",
)
SCRATCH = pytest.StashKey[Path]()
ROOT = Path(__file__).parent.parent
CHECK_PROSE = """
import sys
sys.path.append({root!r})
import tests.course.prose
tests.course.prose.check({lesson!r})
"""


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="holecard-tests-")
    config.add_cleanup(folder.cleanup)
    config.stash[SCRATCH] = Path(folder.name)
    os.environ["HOLECARD_PROGRESS"] = str(Path(folder.name, "progress.json"))
    os.environ["TQDM_DISABLE"] = "1"  # A progress bar would appear only on a slow machine.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # The workers already fill the cores.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each kernel would compile Holecard again.


def pytest_collectstart(collector):
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += PICTURES


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    """After a lesson's last cell, nbval runs one more, which checks the figures in the prose."""
    report = yield
    if isinstance(collector, IPyNbFile) and collector.path.parent == ROOT / "lessons":
        cell = new_code_cell(CHECK_PROSE.format(root=str(ROOT), lesson=str(collector.path)))
        last = {"cell_num": len(report.result), "cell": cell, "options": defaultdict(bool)}
        report.result.append(IPyNbCell.from_parent(collector, name="Figures in prose", **last))
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the browser's tests as slow, and say which tests must share a worker.

    A lesson's cells share a kernel, and a file's tests share fixtures and solved games, so each
    file stays together. Tests that set their own `xdist_group` are shared out by that instead.
    """
    for item in items:
        if ROOT / "tests/browser" in item.path.parents and not item.get_closest_marker("quick"):
            item.add_marker(pytest.mark.slow)
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.nodeid.partition("::")[0]))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Give each test, and so each lesson's kernel, a progress file of its own."""
    name = sha256(item.nodeid.encode(errors="replace")).hexdigest()[:16]
    os.environ["HOLECARD_PROGRESS"] = str(item.config.stash[SCRATCH] / f"{name}.json")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI a skipped test is a failure: nothing may go unchecked there."""
    report = yield
    in_ci = os.environ.get("CI", "").lower() in ("true", "1")
    if in_ci and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI. {report.longrepr[-1]}"
    return report


@pytest.fixture
def exam_kinds():
    """An instructor's own exercises of the kinds that an exam has, by id, for one test alone."""
    from holecard.exercises import catalogue

    runpy.run_path(str(Path(__file__).parent / "exercises" / "fixtures" / "exam_kinds.py"))
    ids = [f"own-{kind}" for kind in ("select", "formula", "explain", "parts", "mixed")]
    yield {id: catalogue.find(id).variant().question for id in ids}
    for id in ids:
        del catalogue._KNOWN[id]
