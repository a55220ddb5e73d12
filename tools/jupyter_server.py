"""A private JupyterLab server on loopback, and a Chromium to look at it with."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Browser, sync_playwright

PATIENCE = 180  # seconds for any one wait; reached only when something is wrong
NO_CHROMIUM = "No Chromium on PATH. Install one, or set HOLECARD_CHROMIUM to its program."
# The first has no windows to draw, and so is the quickest.
_CHROMIUMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"]
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
    "notebook-extension/tracker": {"windowingMode": "none"},  # every cell is in the page
}
# The extra "site" installs JupyterLite's kernel, which JupyterLab tries to load even if it is
# disabled, and logs errors. A learner does not have it, so our server leaves it out of the page.
_CONFIG = """
def without_jupyterlite(handler, page):
    ours = [one for one in page["federated_extensions"] if "@jupyterlite/" not in one["name"]]
    return page | {"federated_extensions": ours, "buildCheck": False}

c.ServerApp.tornado_settings = {"page_config_hook": without_jupyterlite}
"""


def find_chromium() -> str | None:
    """The program named by HOLECARD_CHROMIUM, or else a Chromium on PATH."""
    chosen = os.environ.get("HOLECARD_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _CHROMIUMS)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """A headless Chromium that makes no requests of its own, and can reach only this computer."""
    if not (program := find_chromium()):
        raise SystemExit(NO_CHROMIUM)
    quiet = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
    quiet.append("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=quiet, timeout=PATIENCE * 1000
        )
        yield browser
        browser.close()


@dataclass(frozen=True)
class Server:
    """A running server, and the folder that it serves."""

    url: str
    token: str
    root: Path

    def ask(self, path: str, method: str = "GET") -> Any:
        """Call the server's REST API."""
        headers = {"Authorization": f"token {self.token}"}
        request = Request(f"{self.url}{path}", method=method, headers=headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernels(self) -> None:
        for session in self.ask("api/sessions"):
            self.ask(f"api/sessions/{session['id']}", "DELETE")


@contextmanager
def jupyter_server(home: Path) -> Iterator[Server]:
    """Serve home/notebooks on a free port, with all of Jupyter's own files kept under `home`."""
    root, token, log = home / "notebooks", secrets.token_hex(16), home / "server.log"
    root.mkdir(parents=True)
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", f"--ServerApp.root_dir={root}"),
        "--LabApp.expose_app_in_browser=True",
        "--JupyterNotebookApp.expose_app_in_browser=True",
        "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, env=private_environment(home, token), stdout=output, stderr=output
        )
    try:
        yield wait_for_server(process, home, token, root)
    finally:
        stop(process)


def stop(server: subprocess.Popen[bytes]) -> None:
    """JupyterLab sometimes hangs on its way out, if a kernel has only just connected."""
    server.terminate()
    try:
        server.wait(30)
    except subprocess.TimeoutExpired:
        server.kill()


def private_environment(home: Path, token: str) -> dict[str, str]:
    """Environment variables that keep a server away from the user's settings and progress."""
    for plugin, values in _SETTINGS.items():
        file = home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values), encoding="utf-8")
    (home / "config").mkdir(exist_ok=True)
    (home / "config" / "jupyter_server_config.py").write_text(_CONFIG, encoding="utf-8")
    folders = {
        "JUPYTER_CONFIG_DIR": "config",
        "JUPYTER_DATA_DIR": "data",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
        "IPYTHONDIR": "ipython",
    }
    environment = os.environ | {name: str(home / folder) for name, folder in folders.items()}
    environment.pop("HOLECARD_PROGRESS", None)  # so that it is kept beside each notebook
    return environment | {"JUPYTER_TOKEN": token}


def wait_for_server(process: subprocess.Popen[bytes], home: Path, token: str, root: Path) -> Server:
    """The server that `process` starts, once it answers."""
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        for file in (home / "runtime").glob("jpserver-*.json"):
            try:
                port = json.loads(file.read_bytes())["port"]
                server = Server(f"http://127.0.0.1:{port}/", token, root)
                server.ask("api/status")
            except (OSError, ValueError):
                continue
            return server
        time.sleep(0.1)
    log = (home / "server.log").read_text(encoding="utf-8", errors="replace")
    raise RuntimeError(f"JupyterLab did not start:\n{log}")
