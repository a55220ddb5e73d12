"""Coming back to a lesson: after stopping its kernel, restarting it, or reloading the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import WIDGETS, serious_faults

CELLS = [
    "from holecard import Blackjack, Table, exercise, explore\ngame = Blackjack()",
    'Table(game, cards="2 9 3 K 4 5")',
    "my_own = 1 / 0",
    'def total(hand):\n    return ...\n\nexercise("total-function").check(total)',
    'explore("payout")',
    'exercise("hand-total")',
]


def only_pictures(lab, count):
    notebook = lab.page.locator(".jp-Notebook")
    expect(notebook.locator(".hc-start")).to_have_count(count)
    expect(notebook.locator(WIDGETS)).to_have_count(0)
    assert "model not found" not in notebook.text_content()


@pytest.mark.parametrize("notebook7", [False, True])
def test_a_lesson_that_was_run_and_saved_shows_pictures_and_starts_again(lab, notebook7):
    page = lab.open("00", notebook7=notebook7).page
    expect(page.locator(".hc-bar")).to_contain_text("Start this lesson")
    pictures = page.locator(".jp-Notebook .hc-start").count()
    assert lab.start().page.locator(WIDGETS).count() >= pictures >= 5
    expect(page.locator(".hc-bar")).to_be_hidden()
    assert "widget-view" in lab.save().read_text(encoding="utf-8")

    only_pictures(lab.reopen(), pictures)
    assert not page.evaluate("jupyterapp.shell.currentWidget.context.model.dirty")
    assert serious_faults(page, ".hc-bar, .hc-start") == []
    place = page.locator(".jp-Notebook .jp-Cell:has(.hc-start)").nth(pictures - 2)
    place.evaluate("cell => cell.scrollIntoView()")
    place.locator(".hc-start").scroll_into_view_if_needed()
    cell = place.element_handle()
    before = cell.bounding_box()["y"]
    lab.start(place)
    assert cell.bounding_box()["y"] == pytest.approx(before, abs=3)
    expect(page.locator(".jp-Notebook .hc-start")).to_have_count(0)
    assert lab.error_outputs() == []
    assert notebook7 or lab.errors == []  # Notebook 7 logs errors of its own as it starts.


def test_an_error_stops_nothing_and_a_reload_or_restart_leaves_no_dead_widget(lab):
    page = lab.open(CELLS).run(0).run(1).page
    only_pictures(lab.restart(), 1)
    expect(page.locator(".hc-bar")).to_be_hidden()  # It is no lesson.
    lab.start(lab.cell(1))
    expect(page.locator(WIDGETS)).to_have_count(3)
    [error] = lab.error_outputs()
    assert "ZeroDivisionError" in error

    lab.output(1).locator("[data-command=hit]").click()
    expect(lab.output(1).locator(".hct-hand .hct-card")).to_have_count(3)
    lab.output(5).get_by_label("Your answer").fill("1")
    lab.save_by_key()
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    expect(lab.reload().output(1).locator(".hct-hand .hct-card")).to_have_count(3)

    lab.command("kernelmenu:shutdown")
    only_pictures(lab, 3)
    expect(lab.output(4).locator(".point, .plot-img[src]").first).to_be_visible()
    expect(lab.start(lab.cell(4)).page.locator(WIDGETS)).to_have_count(3)


def test_a_cell_that_never_ends_can_be_skipped(lab):
    page = lab.open([*CELLS[:2], "import time\ntime.sleep(600)", CELLS[5]]).run(0).run(1).page
    lab.restart().cell(1).locator(".hc-start").dblclick()
    expect(page.locator(".hc-bar")).to_contain_text("cell 3 of 4")
    page.get_by_role("button", name="Skip this cell").click()
    expect(lab.output(3).get_by_label("Your answer")).to_be_visible()


def test_other_notebooks_and_widgets_are_left_alone(lab):
    lab.open(["import ipywidgets\nipywidgets.IntSlider()"]).run_all().save()
    expect(lab.reopen().output(0)).to_contain_text("model not found")
    expect(lab.page.locator(".hc-bar")).to_be_hidden()
    assert "holecard" not in lab.save().read_text(encoding="utf-8")
    assert (
        lab.page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(0).executionCount") == 1
    )


def test_on_a_phone_the_file_browser_makes_way_for_a_lesson(lab):
    page = lab.open("00", width=390, height=844).page
    lab.path.with_name("copy.ipynb").write_bytes(lab.path.read_bytes())
    page.evaluate("jupyterapp.shell.expandLeft()")
    expect(page.locator("#filebrowser")).to_be_visible()
    page.evaluate("""void jupyterapp.commands.execute("docmanager:open", {
        path: jupyterapp.shell.currentWidget.context.path.replace("00-start-here", "copy")})""")
    expect(page.locator("#filebrowser")).to_be_hidden()


def test_closing_a_notebook_raises_no_error(lab):
    lab.open(CELLS[:2]).run_all().save()
    expect(lab.command("application:close").page.locator(".jp-Notebook")).to_have_count(0)
    assert lab.errors == []
