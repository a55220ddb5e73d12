from playwright.sync_api import expect

from tests.browser.checks import serious_faults

CELLS = ["from holecard import explore\nexplore('payout')", "explore('deck')"]


def test_explorers_follow_their_controls_and_keep_keys_from_the_notebook(own_lab):
    lab = own_lab
    page = lab.without_plugin().open(CELLS, width=768, height=1400).run_all().page
    payout, deck = (lab.output(index).locator(".hc-panel") for index in (0, 1))
    expect(payout.locator(".main-svg").first).to_be_visible()
    height = payout.bounding_box()["height"]
    for text in ("paid at 11:1", "The bet is fair"):
        payout.get_by_role("slider", name="Payout").press("ArrowRight")
        expect(payout.get_by_role("status").filter(has_text=text)).to_be_visible()
    expect(lab.output(0).locator(".plot-container")).to_have_count(1)
    assert payout.bounding_box()["height"] == height
    payout.get_by_text("This graph in words").click()
    expect(payout.get_by_text("0 at 12")).to_be_visible()

    for target in (deck.get_by_role("button", name="A or B"), deck.get_by_role("img")):
        target.click()
        page.keyboard.type("ddbax")
    expect(deck).to_contain_text("22 of 52")
    expect(page.locator(".jp-Notebook .jp-Cell .hc-panel")).to_have_count(2)
    assert page.locator(".jp-Notebook .jp-Cell").count() == 2

    for dark in (False, True):
        assert serious_faults(lab.theme(dark).page, ".hc-panel") == []
    for panel in (payout, deck):
        assert panel.evaluate("panel => panel.scrollWidth <= panel.clientWidth")
        expect(panel).not_to_contain_text("not answering")
    assert (lab.error_outputs(), lab.outside_requests) == ([], [])

    lab.restart()  # With the plugin, a picture and its Start button would take over.
    deck.get_by_role("button", name="not A").click()
    expect(deck).to_contain_text("Python is not answering")


def test_a_sliders_number_can_be_typed_and_bad_typing_fades_the_result(lab):
    cells = ["from holecard import explore\nexplore('designer')", "explore('margins')"]
    lab.open(cells, height=1600).run_all()
    designer, margins = (lab.output(index).locator(".hc-panel") for index in (0, 1))

    def type_in(panel, text, key="Enter"):
        panel.locator(".widget-readout").click()
        lab.page.keyboard.type(text)
        lab.page.keyboard.press(key)
        lab.settle()

    says = designer.get_by_role("status").filter(has_text="The house edge is")
    for text, key, shown in (
        ("1.2%", "Enter", "1.2%"),
        ("2,4", "Tab", "2.4%"),
        ("", "Tab", "2.4%"),
    ):
        type_in(designer, text, key)
        expect(designer.locator(".widget-readout")).to_have_text(shown)
    expect(says).to_contain_text("1.79 percentage points below")
    type_in(designer, "7")
    expect(designer).to_contain_text("from 0.0% to 5.0%, not '7'")
    expect(says).to_have_css("opacity", "0.3")
    type_in(designer, "0.6")
    expect(says).to_contain_text("On target")
    expect(says).to_have_css("opacity", "1")
    type_in(margins, "−3")
    expect(margins).to_contain_text("at least −3")
    assert lab.errors == []


def test_an_untrusted_lesson_shows_its_charts_before_it_is_run(lab):
    page = lab.open("05", height=1400).page
    first = page.locator(".jp-CodeCell").first
    expect(first).to_contain_text("Payout: 10:1")
    expect(first.locator(".scatterlayer .point").first).to_be_visible()
    first.get_by_text("This graph in words").click()
    expect(first.get_by_text("A line graph")).to_be_visible()
