"""What must hold of anything that we put on a page."""

from axe_playwright_python.sync_playwright import Axe

OUTPUTS = ".jp-OutputArea-output"
WIDGETS = ".hc-panel, .hct-table"
_TOO_WIDE = (
    "all => all.filter(one => one.scrollWidth > one.clientWidth + 1).map(one => one.innerText)"
)


def serious_faults(page, context):
    """What axe rates serious or worse in this part of the page, with where it is."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    return page.evaluate(
        """async context => (await axe.run(context, {resultTypes: ["violations"]})).violations
            .filter(({impact}) => ["serious", "critical"].includes(impact))
            .map(({id, nodes}) => [id, nodes.slice(0, 3).map(({html}) => html.slice(0, 200))])""",
        context,
    )


def wait_until_marked(page, boxes):
    """Wait until each of these boxes either fits or says that it scrolls sideways."""
    page.wait_for_function(
        """boxes => [...document.querySelectorAll(boxes)].every(box =>
            box.scrollWidth <= box.clientWidth + 1 || box.hasAttribute("data-scrolls"))""",
        arg=boxes,
    )
    return page


def check_outputs(page):
    """Every formula is set, every chart is described, and the widgets fit and are accessible."""
    assert "Error displaying widget" not in page.locator(".jp-Notebook").text_content()
    assert not page.locator("[data-mjx-error], mjx-merror").count()
    charts = page.locator(".jp-RenderedPlotly").count()
    assert page.get_by_text("This graph in words").count() == charts
    assert page.locator(WIDGETS).evaluate_all(_TOO_WIDE) == []
    assert serious_faults(page, OUTPUTS) == []
