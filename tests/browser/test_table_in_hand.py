"""The table under a learner's hands: where the keys go, quick clicks, and what is in view."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tables import IMPORT, answered, button, keys_shown, press
from tools.jupyter_server import jupyter_server
from tools.lab import Lab

EIGHTS = "8 " * 7 + "6 " + "8 " * 7 + "K " + "8 " * 21
SEVEN = (
    f'Table(Blackjack(max_hands=4), cards="{EIGHTS}", bet=[5] * 7, coach="before", '
    'prompts=["Seven seats, and every one of them holds a pair of eights. **Split**."] * 9)'
)
ACTIVE = "jupyterapp.shell.currentWidget.content.activeCellIndex"
SCROLLED = "document.querySelector('.jp-WindowedPanel-outer').scrollTop"
# The parts that are outside the window, or outside the felt's own scrolling area.
OUT_OF_VIEW = """(table, parts) => [...table.querySelectorAll(parts)].filter(part => {
    const box = part.getBoundingClientRect();
    return [part.closest(".jp-WindowedPanel-outer"), part.closest(".hct-hands")].some(frame => {
        const edge = frame?.getBoundingClientRect();
        return edge && box.height && (box.top < edge.top - 1 || box.bottom > edge.bottom + 1);
    });
}).map(part => part.className)"""
PLAYING = ".hct-prompt, .hct-dealer, .hct-active, .hct-controls"


@pytest.fixture(scope="module")
def windowed_lab(browser, tmp_path_factory):
    """A tab whose server leaves JupyterLab's windowing as a learner has it."""
    home = tmp_path_factory.mktemp("windowed")
    with jupyter_server(home) as server:
        [tracker] = home.glob("settings/*/notebook-extension/tracker.*")
        tracker.write_text(json.dumps({}), encoding="utf-8")
        lab = Lab(browser, server)
        yield lab
        lab.close()


@pytest.fixture
def windowed(windowed_lab):
    windowed_lab.page.emulate_media(reduced_motion="reduce")
    yield windowed_lab
    windowed_lab.clear()


def shift_enter(lab, index):
    """Run a cell as a reader does, and give its table once the page has come to rest."""
    lab.cell(index).locator(".cm-line").first.click()
    lab.page.keyboard.press("Shift+Enter")
    table = lab.settle().output(index).locator(".hct-table")
    expect(table).to_be_focused()
    lab.page.wait_for_timeout(2000)
    return table


@pytest.mark.parametrize("lesson", ["00", "02"])
def test_a_lessons_first_table_arrives_in_view_with_the_keys(windowed, lesson):
    lab = windowed.open(lesson)
    for width, height in ((1366, 768), (390, 844), (390, 667)):
        lab.page.set_viewport_size({"width": width, "height": height})
        table = shift_enter(lab, 1)
        assert table.evaluate(OUT_OF_VIEW, PLAYING) == []
        press(table, "h")
        assert table.evaluate(OUT_OF_VIEW, f"{PLAYING}, .hct-hand") == []
    lab.page.keyboard.press("Shift+Enter")
    lab.page.wait_for_function(f"{ACTIVE} === 3")
    expect(table).to_have_attribute("data-turn", "1")
    assert keys_shown(table) == []


def test_seven_seats_and_their_splits_stay_in_view(windowed):
    lab = windowed.open([IMPORT + SEVEN, "1", "2"])
    for width, height in ((1366, 768), (390, 844), (390, 667)):
        lab.page.set_viewport_size({"width": width, "height": height})
        table = shift_enter(lab, 0)
        assert table.evaluate(OUT_OF_VIEW, f"{PLAYING}, .hct-hand") == []
        press(table, "p p p s s s s p p")
        assert table.evaluate(OUT_OF_VIEW, PLAYING) == []


def test_only_a_cell_run_by_itself_takes_the_focus_or_scrolls(lab):
    source = IMPORT + 'Table(Blackjack(), cards="2 6 3 K")'
    page = lab.open([source, source, source]).run_all().page

    def left_alone():
        expect(page.locator(".hct-table")).to_have_count(3)
        page.wait_for_timeout(500)
        return page.locator(".hct-table:focus-within, .hct-table kbd:visible").count() == 0

    assert left_alone()
    page.evaluate("document.querySelector('.jp-Notebook').classList.add('hc-waking')")
    lab.run(0)
    assert left_alone()
    page.evaluate("document.querySelector('.jp-Notebook').classList.remove('hc-waking')")

    first = shift_enter(lab, 0)
    for key in "ra":
        page.keyboard.press(key)
    expect(page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(3)
    assert "H" in keys_shown(first)
    page.keyboard.press("Escape")
    assert keys_shown(first) == [] and page.evaluate(ACTIVE) == 1

    lab.run(0).save()
    lab.reload()
    assert left_alone() and page.evaluate(SCROLLED) == 0


def test_double_and_late_clicks_act_once_and_silence_gets_a_notice(own_lab):
    lab = own_lab
    lab.without_plugin()
    # As on a busy page, anywidget's deadline for loading passes. The table must still play.
    lab.page.add_init_script("""
        const timeout = AbortSignal.timeout.bind(AbortSignal);
        AbortSignal.timeout = wait => timeout(wait === 2000 ? 0 : wait);
    """)
    lab.open([IMPORT + 'Table(Blackjack(), cards="2 9 6 3 9 K 2 2 2", bet=[5, 5])']).run_all()
    table = lab.output(0).locator(".hct-table")
    answered(table, lambda: button(table, "hit").dblclick(delay=120))
    lab.settle()
    expect(table.locator(".hct-active .hct-card")).to_have_count(3)
    expect(table.get_by_role("alert")).to_contain_text("too quick")

    # One click before Python answers, and one in the instant that the next seat's turn shows.
    table.evaluate("""table => new Promise(done => {
        const stand = () => table.querySelector("[data-command=stand]").click();
        new MutationObserver((_, observer) => { observer.disconnect(); stand(); done(); })
            .observe(table, {attributeFilter: ["data-turn"]});
        stand(); stand();
    })""")
    lab.settle()
    expect(table.locator(".hct-active")).to_contain_text("Seat 2")
    expect(table).to_have_attribute("data-turn", "2")

    lab.restart()  # With the plugin, a picture and its Start button would take over.
    button(table, "hit").click()
    expect(table.get_by_role("alert")).to_contain_text("Run All Cells")
