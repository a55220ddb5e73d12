"""Show a notebook in a real JupyterLab, and save it as pages of PNG."""

import tempfile
from pathlib import Path

import click

from tools.jupyter_server import chromium, jupyter_server
from tools.lab import Lab

OVERLAP = 80  # pixels that one page repeats from the page before


def save_pages(lab: Lab, out: Path, stem: str) -> list[Path]:
    """Scroll through the open notebook, and save each screenful."""
    out.mkdir(parents=True, exist_ok=True)
    for old in out.glob(f"{stem}-[0-9][0-9].png"):
        old.unlink()
    view = lab.page.locator(".jp-Notebook .jp-WindowedPanel-outer")
    last_cell = lab.page.locator(".jp-Notebook .jp-Cell").last
    pages: list[Path] = []
    while True:
        view.evaluate(
            f"(view, n) => view.scrollTo(0, n * (view.clientHeight - {OVERLAP}))", len(pages)
        )
        lab.settle()
        pages.append(out / f"{stem}-{len(pages) + 1:02}.png")
        view.screenshot(path=pages[-1], animations="disabled")
        bottom = "element => element.getBoundingClientRect().bottom"
        if last_cell.evaluate(bottom) <= view.evaluate(bottom) + 1:
            return pages


@click.command(help=__doc__)
@click.argument("notebook", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--dark", is_flag=True, help="Use the dark theme.")
@click.option("--both", is_flag=True, help="Save light pages and dark pages from one run.")
@click.option("--width", default=1100, show_default=True, help="The window's width in pixels.")
@click.option("--height", default=1600, show_default=True, help="The window's height in pixels.")
@click.option("--unrun", is_flag=True, help="Show the stored outputs, and run nothing.")
@click.option("--notebook7", is_flag=True, help="Use Notebook 7 in place of JupyterLab.")
def main(
    notebook: Path,
    out: Path,
    dark: bool,
    both: bool,
    width: int,
    height: int,
    unrun: bool,
    notebook7: bool,
) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        chromium() as browser,
        jupyter_server(Path(home)) as server,
    ):
        lab = Lab(browser, server).open(notebook, notebook7=notebook7, width=width, height=height)
        lab.theme(dark and not both)
        if not unrun:
            lab.run_all()
        for is_dark in (False, True) if both else (dark,):
            stem = f"{notebook.stem}-{'dark' if is_dark else 'light'}"
            for page in save_pages(lab.theme(is_dark), out, stem):
                click.echo(page)
        problems = [
            *(f"Error output: {text}" for text in lab.error_outputs()),
            *(f"Console error: {text}" for text in lab.errors),
            *(f"Outside request: {url}" for url in lab.outside_requests),
        ]
        lab.close()
    if problems:
        raise SystemExit("\n".join(problems))


if __name__ == "__main__":
    main()
