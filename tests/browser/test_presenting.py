"""Presenting in a real JupyterLab. site/test_lessons.py steps through the lessons' own slides."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

from tests.browser.slides import faults, faults_of_all, present
from tools.lab import KERNELSPEC

PANEL = "jupyterapp.shell.currentWidget"
PLACE = f"[{PANEL}.content.outerNode.scrollTop, {PANEL}.content.activeCellIndex]"
LONG = "It begins here. " + "This is the middle of a long paragraph. " * 8 + "So we have"
DERIVATION = r"$$\begin{aligned} x &= 1 + 1 \\ &= 2 \end{aligned}$$"


def marked(kind, source, **more):
    new = new_code_cell if source.endswith(")") else new_markdown_cell
    return new(source, metadata={"slideshow": {"slide_type": kind, **more}})


def written(folder, cells):
    path = folder / "talk.ipynb"
    nbformat.write(new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC}), path)
    return path


def test_keys_move_and_escape_returns_with_the_file_and_progress_unchanged(lab, tmp_path):
    cells = [
        marked("skip", 'from holecard import *\nexercise("first-total").check(17)'),
        marked("slide", f"# A talk\n\nOne. Two.\n\n{DERIVATION}", show=["# A", "Two", "$$"]),
        marked("notes", "For the speaker."),
        marked("fragment", "Afterwards."),
        marked("subslide", 'Table(Blackjack(), cards="8 6 8 K 8 3 2 4 5 9")'),
        marked("slide", 'exercise("bust-next-card")'),
        marked("slide", 'explore("evenings")'),
        marked("slide", 'exercise("guess-two-sixteens")'),
    ]
    page = lab.open(written(tmp_path, cells)).page
    stage, slide = page.locator(".hc-stage"), page.locator(".hc-slide:visible")
    count, progress = page.locator(".hc-count"), lab.folder / "holecard-progress.json"
    stored = lab.save().read_bytes()  # JupyterLab itself notes the language on opening.

    assert present(page) == 5  # It runs the cells, and the first of them gives an answer.
    expect(page.locator("body.hc-presenting")).to_be_attached()
    assert "One" not in slide.text_content() and "speaker" not in stage.text_content()
    for later in (slide.locator("mjx-mtr").last, slide.get_by_text("Afterwards")):
        expect(later).to_be_hidden()
        page.keyboard.press("ArrowRight")
        expect(later).to_be_visible()

    page.evaluate("getSelection().selectAllChildren(document.querySelector('.hc-frame'))")
    page.keyboard.press("Space")
    assert page.evaluate("getSelection().toString()") == ""
    slide.locator("[data-command=split]").click()
    expect(slide.locator(".hct-hand")).to_have_count(2)
    assert faults(page) == []
    page.keyboard.press("PageDown")
    slide.get_by_label("Your answer").press_sequentially("1/2")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(slide.locator(".hc-feedback")).to_contain_text("Not quite")
    slide.get_by_role("button", name="Solution").click()
    expect(slide.get_by_role("button", name="Hide solution")).to_be_visible()
    assert faults(page) == []
    page.keyboard.press("ArrowDown")
    slide.get_by_role("slider").first.press("ArrowRight")
    expect(count).to_have_text("4 / 5")
    slide.get_by_role("slider").first.click()  # A slider that is let go gives the keys back.
    expect(stage).to_be_focused()
    page.keyboard.press("PageUp")
    expect(count).to_have_text("3 / 5")
    slide.get_by_label("Your answer").press("PageUp")  # A clicker works even from a box.
    expect(count).to_have_text("2 / 5")
    page.keyboard.press("Escape")
    expect(stage).to_have_count(0)
    assert not lab.settle().page.evaluate(f"{PANEL}.model.dirty")
    assert (lab.path.read_bytes(), progress.exists()) == (stored, False)
    expect(lab.output(5).locator(".hc-feedback")).not_to_contain_text("Not quite")

    # The presenter's own prediction is recorded, is set aside for the slides, and comes back.
    lab.output(7).get_by_role("button", name="The two-card 16").click()
    expect(lab.output(7).locator(".hc-picked")).to_be_visible()
    recorded, place = progress.read_bytes(), lab.settle().page.evaluate(PLACE)
    assert place[0] > 0
    present(page)
    page.keyboard.press("End")
    expect(slide).to_contain_text("Two ways to hold 16")
    expect(stage.locator(".hc-picked")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(lab.output(7).locator(".hc-picked")).to_be_visible()
    assert (lab.settle().page.evaluate(PLACE), progress.read_bytes()) == (place, recorded)
    assert lab.errors == []

    # A reload in the middle of a talk must not leave the kernel recording nothing.
    present(page)
    lab.reload().run(0, 'exercise("ten-value").check("4/13")')
    assert "ten-value" in progress.read_text(encoding="utf-8")

    # With no marks, headings and outputs begin slides, and long paragraphs are cut short.
    items = "\n".join(f"- Item {number}" for number in range(20))
    cells = [new_markdown_cell(f"# One\n\n{LONG}\n\n$$y = 2$$\n\n## Two\n\n{items}")]
    page.evaluate(
        f"talk => {PANEL}.model.fromJSON(talk)",
        new_notebook(cells=[*cells, new_code_cell("6 * 7")]),
    )
    assert present(lab.run_all().page) == 4
    expect(slide).to_contain_text("It begins here. … So we have")
    assert faults_of_all(page) == []
    expect(slide).to_have_text("42", use_inner_text=True)
