"""Every lesson in the browser edition: run, in both themes, at two widths, and as slides.

This edition draws with JupyterLab's own components, less what the lessons do not use, so it is the
stricter of the two. Starting the page costs more than most lessons do. So the lessons take turns
in one page, and Python forgets its names between them.
"""

import pytest
from playwright.sync_api import expect

from holecard.publish.lab import lessons_folder
from holecard.publish.pages.contents import in_order
from tests.browser.checks import WIDGETS, check_outputs, wait_until_marked
from tests.browser.site.steps import FIRST, SAVE_DATA
from tests.browser.slides import check_slides
from tests.course.test_slides import PRESENTED
from tools.site import KERNEL, PANEL, Tab

LAPTOP, TABLET = {"width": 1280, "height": 720}, {"width": 768, "height": 1024}
VIEW = "application/vnd.jupyter.widget-view+json"
# Our widgets come with a picture. A simulation's progress bar, which then goes away, has none.
CELLS = f"""{PANEL}.model.sharedModel.cells.filter(one => one.cell_type === "code").map(cell => ({{
    ran: cell.execution_count !== null || !cell.source.trim(),
    live: cell.outputs.filter(({{data}}) => data?.["{VIEW}"] && data["text/html"]).length,
}}))"""
TURN_TO = f"""async name => {{
    {PANEL}.model.fromJSON(await (await fetch(`../files/${{name}}`)).json());
    await {KERNEL}.requestExecute({{code: "%reset -f"}}).done;
}}"""
# A cell out of view would not be laid out, and so could not be measured.
ALL_AT_ONCE = """.jp-Cell { content-visibility: visible !important }
* { animation: none !important; transition: none !important }"""
LIGHT = "(document.body.dataset.jpThemeLight === 'true')"


@pytest.fixture(scope="module")
def tab(browser, url):
    with browser.new_context() as context:
        context.add_init_script(SAVE_DATA)
        tab = Tab(context, url).open(FIRST)
        tab.page.add_style_tag(content=ALL_AT_ONCE)
        yield tab.wait(f"{KERNEL}?.connectionStatus === 'connected'")


def turn_to_other_theme(tab):
    was_light = tab.page.evaluate(LIGHT)
    tab.page.emulate_media(color_scheme="dark" if was_light else "light")
    tab.wait(f"{'!' * was_light}{LIGHT} && !document.querySelector('#jupyterlab-splash')")


@pytest.mark.parametrize("lesson", in_order(lessons_folder()), ids=lambda path: path.stem)
def test_lesson(tab, lesson):
    page = tab.page
    page.evaluate(TURN_TO, lesson.name)
    page.set_viewport_size(LAPTOP)
    assert not any(cell["live"] for cell in page.evaluate(CELLS))

    cells = tab.start().page.evaluate(CELLS)
    assert all(cell["ran"] for cell in cells)
    live = sum(cell["live"] > 0 for cell in cells)
    expect(page.locator(f".jp-Cell:has({WIDGETS})")).to_have_count(live)
    least_cells, least_widgets = (1, 1) if lesson.stem == "practice" else (3, 5)
    assert live >= least_cells and page.locator(WIDGETS).count() >= least_widgets
    assert tab.saved().warnings() == []

    # One theme is checked at a laptop's width, and the other at a tablet's.
    check_outputs(wait_until_marked(page, ".hc-sideways"))
    if lesson.name in [path.name for path in PRESENTED]:
        check_slides(page)
    page.set_viewport_size(TABLET)
    turn_to_other_theme(tab)
    check_outputs(wait_until_marked(tab.settle().page, ".hc-sideways"))
    errors, tab.errors = tab.errors, []
    assert (errors, tab.outside_requests) == ([], [])
