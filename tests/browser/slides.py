"""Presents the notebook in a page, and measures its slides."""

from playwright.sync_api import Page

from tools.jupyter_server import PATIENCE

SMALLEST_PROSE = 20  # Pixels on a screen of 1280 by 720.
SMALLEST_LABEL = 14  # On a chart's axis or the felt.
_FAULTS = f"""async () => {{
    const slide = document.querySelector(".hc-slide:not([hidden])");
    const place = document.querySelector(".hc-count").textContent, began = Date.now();
    const frame = () => {{
        if (Date.now() - began > {PATIENCE * 1000}) throw new Error(`${{place}} does not settle`);
        return new Promise(requestAnimationFrame);
    }};
    const undrawn = ".hc-panel:empty, .jp-RenderedPlotly:not(:has(.main-svg))";
    while (slide.querySelector(undrawn) || /Loading widget/.test(slide.textContent)) await frame();
    for (let before; before !== slide.offsetHeight + slide.style.width; await frame()) {{
        before = slide.offsetHeight + slide.style.width;
        await frame();
    }}
    const charts = [...slide.querySelectorAll(".jp-RenderedPlotly")];
    while (charts.some(chart => chart.scrollWidth > chart.clientWidth + 1)) await frame();
    const faults = [], box = slide.getBoundingClientRect(), room = slide.parentElement;
    const scale = box.width / slide.offsetWidth + 0.005;
    if (box.bottom > room.getBoundingClientRect().bottom) faults.push("too tall");
    const walker = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {{
        const words = walker.currentNode.data.trim(), part = walker.currentNode.parentElement;
        const unseen = part.closest("mjx-assistive-mml, .hct-unseen, .hct-shapes, kbd, sub, sup");
        if (!words || unseen || !part.checkVisibility()) continue;
        const prose = part.closest(".hc-words, .hct-prompt, .hct-status, .hc-exercise p, .hc-live");
        const size = scale * parseFloat(getComputedStyle(part).fontSize);
        const label = !prose || part.closest("svg, code, math");
        const least = label ? {SMALLEST_LABEL} : {SMALLEST_PROSE};
        if (size < least) faults.push(`${{size.toFixed(1)}} px: ${{words.slice(0, 30)}}`);
        if (!part.closest("svg") && part.getBoundingClientRect().right > box.right + 8) {{
            faults.push(`too wide: ${{words.slice(0, 30)}}`);
        }}
    }}
    for (const words of slide.querySelectorAll(".hc-words")) {{
        if (words.scrollWidth > words.clientWidth + 1) faults.push("a formula is too wide");
        if (/\\$|Nothing in this cell/.test(words.textContent)) faults.push(words.textContent);
    }}
    for (const picture of slide.querySelectorAll(".jp-RenderedHTML img")) {{
        if (picture.height * scale < picture.naturalHeight) faults.push("a picture has shrunk");
    }}
    for (const felt of slide.querySelectorAll(".hct-felt")) {{
        const {{x, y, width, height}} = felt.getBoundingClientRect();
        const top = document.elementFromPoint(x + width / 2, y + height / 2);
        if (width && !felt.contains(top)) faults.push("the felt is covered");
    }}
    const errors = "mjx-merror, .hc-problem p, .hct-alert:not(:empty), .hc-start, "
        + "[data-mime-type$=stderr], [data-mime-type$=error]";
    for (const error of slide.querySelectorAll(errors)) faults.push(error.textContent);
    return faults.slice(0, 2).map(fault => `${{place}}: ${{fault}}`);
}}"""
_TURN = """() => {
    const count = document.querySelector(".hc-count"), place = parseInt(count.textContent);
    for (let before; before !== count.textContent || before.endsWith("…"); ) {
        before = count.textContent;
        document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
        if (parseInt(count.textContent) !== place) return true;
    }
    return false;
}"""


def present(page: Page) -> int:
    """Press Present, go to the first slide, and return the number of slides."""
    page.set_viewport_size({"width": 1280, "height": 720})
    page.get_by_role("button", name="Present", exact=True).click()
    page.locator(".hc-count:not(:empty)").wait_for()
    page.keyboard.press("Home")
    return int(page.locator(".hc-count").inner_text().split()[2])


def faults(page: Page) -> list[str]:
    """Whatever overflows, is too small or has failed on the slide that is showing."""
    return page.evaluate(_FAULTS)


def faults_of_all(page: Page) -> list[str]:
    """Step from this slide to the last, and give the faults of each."""
    return page.evaluate(
        f"""async () => {{
            const found = [];
            do found.push(...await ({_FAULTS})()); while (({_TURN})());
            return found;
        }}"""
    )


def check_slides(page: Page) -> None:
    """Present a lesson from its first slide to its last, and leave."""
    try:
        assert 12 <= present(page) <= 20
        assert faults_of_all(page) == []
    finally:
        page.keyboard.press("Escape")
