"""One notebook in a real JupyterLab or Notebook 7, driven through Playwright."""

import shutil
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import nbformat
from playwright.sync_api import Browser, ConsoleMessage, Locator, Request

from tools.jupyter_server import PATIENCE, Server

LESSONS = Path(__file__).parent.parent / "lessons"
KERNELSPEC = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
_PANEL = "window.jupyterapp?.shell.currentWidget"
_KERNEL = f"{_PANEL}?.sessionContext?.session?.kernel"
_CLOSE_ALL = "[...jupyterapp.shell.widgets('main')].forEach(one => one.context && one.dispose())"
_IDLE = "new Promise(done => requestIdleCallback(done, {timeout: 5000}))"

# anywidget logs an error if it takes over 2 s to load, which would make every test a timed one.
# That our widgets work after that deadline has a test of its own, in test_table_in_hand.py.
UNHURRIED = f"""{{
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = wait => timeout(wait === 2000 ? {PATIENCE * 1000} : wait);
}}"""


class Lab:
    """A browser tab. `page` is Playwright's; `errors` and `outside_requests` fill as it runs."""

    def __init__(self, browser: Browser, server: Server) -> None:
        self.server = server
        self.errors: list[str] = []
        self.outside_requests: list[str] = []
        self._workspace = ""
        self._new_folder()
        self.context = browser.new_context(viewport={"width": 1366, "height": 768})
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("request", self._note_request)
        self.context.add_init_script(UNHURRIED)
        self.page = self.context.new_page()
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("dialog", lambda dialog: dialog.accept())

    def open(
        self,
        notebook: Path | str | Sequence[str],
        *,
        notebook7: bool = False,
        width: int = 1366,
        height: int = 768,
    ) -> Self:
        """Open, unrun, a copy of a file, a lesson by number ("04"), or a list of code cells.

        After `clear`, it opens in the JupyterLab that is already loaded, which is much quicker.
        """
        if isinstance(notebook, str):
            [notebook] = LESSONS.glob(f"{notebook}*.ipynb")
        if isinstance(notebook, Path):
            self.path = Path(shutil.copy(notebook, self.folder))
        else:
            cells = [nbformat.v4.new_code_cell(source) for source in notebook]
            made = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})
            nbformat.write(made, self.path)
        self.page.set_viewport_size({"width": width, "height": height})
        if self._workspace and not notebook7:
            self.command("docmanager:open", path=self._file)
        else:
            self._workspace = "" if notebook7 else self.folder.name
            app = "notebooks" if notebook7 else f"lab/workspaces/{self._workspace}/tree"
            self.page.goto(f"{self.server.url}{app}/{quote(self._file)}?token={self.server.token}")
        self._wait_until_loaded()
        if notebook7:
            # Notebook 7 logs errors of its own as it starts, even with an empty notebook.
            self.errors.clear()
        else:
            self.page.evaluate("jupyterapp.shell.collapseLeft()")
        return self.theme(dark=False)

    def clear(self, *, unload: bool = False) -> None:
        """Close every notebook unsaved, stop the kernels, and turn to an empty folder."""
        if unload or not self._workspace:
            self._workspace = ""
            self.page.goto("about:blank")
        else:
            self.page.keyboard.press("Escape")  # This ends a presentation.
            self.page.evaluate(_CLOSE_ALL)
            self.page.evaluate(_IDLE)
        self.server.stop_kernels()
        self.page.emulate_media(media="null", reduced_motion="null")
        self._new_folder()
        self.errors.clear()
        self.outside_requests.clear()

    def reload(self) -> Self:
        """Reload the tab, which shows the file as it was last saved."""
        self._wait_until_remembered()
        self.page.reload()
        return self._wait_until_loaded()

    def reopen(self) -> Self:
        """Close the notebook without saving, stop its kernel, and open the file again."""
        self._wait_until_remembered()
        address = self.page.url
        self.page.goto("about:blank")
        self.server.stop_kernels()
        self.page.goto(address)
        return self._wait_until_loaded()

    def without_plugin(self) -> Self:
        """Stand in for an editor that lacks our plugin. Call it before `open`."""
        nothing = {"body": "export default []", "content_type": "text/javascript"}
        self.context.route("**/holecard/plugin.js", lambda route: route.fulfill(**nothing))
        return self

    def start(self, within: Locator | None = None) -> Self:
        """Press Start, in the bar or within a cell, and wait until every cell has run."""
        (within or self.page.locator(".hc-bar")).locator(".hc-start").first.click()
        self._wait("!document.querySelector('.hc-starting')")
        return self.settle()

    def rename(self, name: str) -> Self:
        """Rename the open notebook."""
        self.page.evaluate(f"async name => {{ await {_PANEL}.context.rename(name) }}", name)
        self.path = self.path.with_name(name)
        return self

    def command(self, name: str, **arguments: Any) -> Self:
        """Run a JupyterLab command, and wait for it to finish."""
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])
        return self

    def run_all(self) -> Self:
        """Run every cell, and wait until the outputs are drawn."""
        return self.command("notebook:run-all-cells").settle()

    def run(self, index: int, source: str | None = None) -> Self:
        """Run one cell, first replacing its text if `source` is given."""
        self.page.evaluate(
            f"""([index, source]) => {{
                const notebook = {_PANEL}.content;
                notebook.deselectAll();
                notebook.activeCellIndex = index;
                if (source !== null) notebook.activeCell.model.sharedModel.setSource(source);
            }}""",
            [index, source],
        )
        return self.command("notebook:run-cell").settle()

    def settle(self) -> Self:
        """Wait until the kernel has dealt with all that was sent, and every output is drawn."""
        self._wait(f"{_KERNEL}?.connectionStatus === 'connected'")
        self.page.evaluate(
            f"async () => {{ await {_KERNEL}.requestExecute({{code: '', silent: true}}).done }}"
        )
        self._wait(f"{_KERNEL}?.status === 'idle'")
        self._wait(
            """[...document.querySelectorAll('.jp-OutputArea-output')].every(output =>
                !output.textContent.startsWith('Loading widget') &&
                (!output.matches('.jp-RenderedPlotly') || output.querySelector('.main-svg, img')))
            """
        )
        self.page.evaluate(_IDLE)
        return self

    def restart(self) -> Self:
        """Restart the kernel, and run nothing."""
        self.page.evaluate(f"async () => {{ await {_PANEL}.sessionContext.restartKernel() }}")
        return self.settle()

    def save(self) -> Path:
        """Save the notebook, and return the file."""
        self.page.evaluate(f"async () => {{ await {_PANEL}.context.save() }}")
        return self.path

    def save_by_key(self, choice: str | None = None) -> Self:
        """Press Ctrl+S, and `choice` in the dialog if one is due, and wait for the command's end.

        JupyterLab ignores the key until the last such save has also made its checkpoint.
        """
        self.page.evaluate(
            """() => { window.saving = new Promise(done =>
                jupyterapp.commands.commandExecuted.connect((_, {id, result}) =>
                    id === "docmanager:save" && done(result))).then(() => { window.saving = null })
            }"""
        )
        self.page.keyboard.press("Control+s")
        if choice:
            self.page.get_by_role("button", name=choice).click()
        self._wait("!window.saving")
        return self

    def theme(self, dark: bool) -> Self:
        """Switch to the dark theme or the light one."""
        name = "JupyterLab Dark" if dark else "JupyterLab Light"
        self._wait("document.body.dataset.jpThemeName")
        if self.page.evaluate("document.body.dataset.jpThemeName") != name:
            self.command("apputils:change-theme", theme=name)
        self._wait(f"document.body.dataset.jpThemeName === '{name}'")
        self._wait("!document.querySelector('#jupyterlab-splash')")
        return self

    def cell(self, index: int) -> Locator:
        """A cell, counting from 0 and counting Markdown cells too."""
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def output(self, index: int) -> Locator:
        """All that a cell shows."""
        return self.cell(index).locator(".jp-Cell-outputArea")

    def error_outputs(self) -> list[str]:
        """The text of every traceback and warning in the notebook."""
        types = ("application/vnd.jupyter.stderr", "application/vnd.jupyter.error")
        shown = ", ".join(f'.jp-Notebook [data-mime-type="{kind}"]' for kind in types)
        return self.page.locator(shown).all_inner_texts()

    def close(self) -> None:
        """Close the tab, and shut its kernel down."""
        self.context.close()
        self.server.stop_kernels()

    @property
    def _file(self) -> str:
        return self.path.relative_to(self.server.root).as_posix()

    def _new_folder(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="tab-", dir=self.server.root))
        self.path = self.folder / "notebook.ipynb"

    def _wait_until_remembered(self) -> None:
        """JupyterLab takes a moment to store which notebook a reload is to open."""
        self._wait(f"location.pathname.endsWith('/{quote(self._file)}')")
        deadline = time.monotonic() + PATIENCE
        while self._workspace and f"notebook:{self._file}" not in self._stored_layout():
            if time.monotonic() > deadline:
                raise TimeoutError(f"The workspace never came to name {self._file}.")
            self.page.wait_for_timeout(100)

    def _stored_layout(self) -> dict[str, Any]:
        return self.server.ask(f"lab/api/workspaces/{self._workspace}")["data"]

    def _wait_until_loaded(self) -> Self:
        self._wait(f"{_KERNEL}?.connectionStatus === 'connected'")
        self.page.evaluate("async () => { await jupyterapp.restored }")
        self._wait("!document.querySelector('#jupyterlab-splash')")
        # Now and then the page keeps the empty cell that it showed while the file was loading.
        self.settle().page.evaluate(
            f"""document.querySelectorAll('.jp-Notebook .jp-Cell').forEach(node =>
                {_PANEL}.content.widgets.some(cell => cell.node === node) || node.remove())"""
        )
        return self

    def _wait(self, condition: str) -> None:
        self.page.wait_for_function(f"() => {condition}", polling=100)

    def _note_request(self, request: Request) -> None:
        if not request.url.startswith((self.server.url, "data:", "blob:")):
            self.outside_requests.append(request.url)

    def _note(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location.get('url', '')})")
