import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from holecard.publish.pages.export import export
from holecard.publish.pages.rules_cards import CARDS
from tests.browser.checks import serious_faults, wait_until_marked


@pytest.fixture(scope="module")
def front(tmp_path_factory):
    return export(tmp_path_factory.mktemp("export") / "the site", overwrite=False)


@pytest.fixture
def page(browser):
    with browser.new_context(offline=True) as context:
        yield context.new_page()


def test_the_site_reads_offline_with_charts_and_formulas(page, front):
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", errors.append)
    page.goto(front.as_uri())
    page.get_by_role("link", name="04 · Will I bust?").click()
    page.get_by_role("navigation", name="Lessons").get_by_role("link", name="05").click()
    expect(page.locator("h1")).to_have_text("05 · Odds and payouts")
    charts = page.locator(".chart")
    expect(charts.last.locator(".bars .point")).to_have_count(3)
    expect(page.locator(".chart .plot-container")).to_have_count(charts.count())
    top, bottom = (part.bounding_box() for part in page.locator("mfrac").first.locator("> *").all())
    assert top["y"] < bottom["y"]
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert serious_faults(page, {"exclude": [".chart *"]}) == []
    assert [url for url in requests if not url.startswith(("file:", "data:"))] == []
    assert errors == []


@pytest.mark.parametrize("name", CARDS)
def test_a_rules_card_prints_on_one_page(page, front, name):
    page.goto((front.parent / name).as_uri())
    for paper in ("A4", "Letter"):
        assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1


FAULTS = """() => [...document.querySelectorAll(".chart")].flatMap(chart => {
    const boxes = kind => [...chart.querySelectorAll(kind)].map(one => one.getBoundingClientRect());
    const [frame, numbers] = [chart.getBoundingClientRect(), boxes(".heatmap-label text")];
    const touch = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top === b.top;
    const collide = all => all.some(a => a.width && all.some(b => b.width && touch(a, b)));
    // A label's box is a few pixels larger than its ink.
    const ticks = boxes(".xtick text[transform*='rotate(90']").map(
        box => new DOMRect(box.x + 1.5, 0, box.width - 3, 1));
    const [[title], [legend]] = [boxes(".gtitle"), boxes(".legendtext")];
    const smeared = collide(numbers) || collide(ticks) || legend?.top < title?.bottom;
    const cut = boxes(".gtitle").some(title => title.right > frame.right || title.top < frame.top);
    return smeared || cut ? [chart.ariaLabel] : [];
})"""


def test_on_a_phone_no_chart_is_smeared_or_cut_and_what_scrolls_says_so(page, front):
    page.set_viewport_size({"width": 390, "height": 844})
    cues, faults = 0, []
    for lesson in sorted(front.parent.glob("[0-9]*.html")):
        page.goto(lesson.as_uri())
        expect(page.locator(".chart:has(.gtitle, .xtick)")).to_have_count(
            page.locator(".chart").count()
        )
        wait_until_marked(page, ".chart, .output, div.math, main > table")
        faults += [f"{lesson.name}: {chart[:50]}" for chart in page.evaluate(FAULTS)]
        assert page.evaluate("document.documentElement.scrollWidth") == 390, lesson.name
        cues += page.locator("div.math[data-scrolls]").count()
    assert not faults, "\n".join(faults)
    assert cues
