"""Each test process has one Chromium, one server, and one tab in which the tests take turns."""

import pytest
from playwright.sync_api import expect

from tools.jupyter_server import NO_CHROMIUM, PATIENCE, chromium, find_chromium, jupyter_server
from tools.lab import Lab

expect.set_options(timeout=PATIENCE * 1000 / 3)


# Playwright keeps an event loop running in this thread, so it is stopped after this folder:
# later tests may need a loop of their own.
@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        pytest.skip(NO_CHROMIUM)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with jupyter_server(tmp_path_factory.mktemp("jupyter")) as server:
        yield server


@pytest.fixture(scope="package")
def shared_lab(browser, server):
    lab = Lab(browser, server)
    yield lab
    lab.close()


@pytest.fixture
def lab(shared_lab, request):
    """See tools/lab.py. For example: lab.open(["1 + 1"]).run_all().output(0).

    Loading JupyterLab costs more than most tests do, so it stays loaded unless a test fails.
    """
    failures = request.session.testsfailed
    yield shared_lab
    shared_lab.clear(unload=request.session.testsfailed > failures)


@pytest.fixture
def own_lab(browser, server):
    """A new tab, for a test that changes how the page loads."""
    lab = Lab(browser, server)
    yield lab
    lab.close()
