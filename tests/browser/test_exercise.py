import json

from playwright.sync_api import expect

from tests.browser.checks import serious_faults

START = """
import os
os.environ["HOLECARD_PROGRESS"] = "progress.json"
from holecard import exercise, progress
exercise("hand-total")
"""
LOOP = """
def total(hand):
    while True:
        print("again")

exercise("total-function").check(total)
"""
CELLS = [START, 'exercise("who-wins")', 'exercise("doubled-21")', 'exercise("soft-hit")', "", ""]


def press(output, name):
    output.get_by_role("button", name=name, exact=True).click()


def test_a_learner_with_no_python_does_every_kind(lab):
    lab.open(CELLS).run_all()
    number, choice, prediction, play = map(lab.output, range(4))
    box, keyboard = number.get_by_label("Your answer"), lab.page.keyboard

    box.click()
    keyboard.type("28\n")
    expect(number).to_contain_text("That counts every ace as 11")
    box.fill("")
    keyboard.type("18.00000\n")  # At full speed: Enter must not overtake the last keys.
    expect(number).to_contain_text("Correct")
    box.fill("8")
    press(number, "Hint")
    expect(number).to_contain_text("Hint 1 of 2")
    expect(number).to_contain_text("Correct")  # Leaving the box submits nothing.
    cells = lab.page.locator(".jp-Notebook .jp-Cell").count()
    keyboard.type("ddb")
    press(number, "Solution")
    expect(number).to_contain_text("The answer is 18")
    assert lab.page.locator(".jp-Notebook .jp-Cell").count() == cells

    press(number, "Try another")
    expect(box).to_have_value("")
    box.click()
    keyboard.type("lose -5\n")
    expect(number).to_contain_text("minus sign")

    choice.get_by_role("button", name="A push", exact=True).dblclick()
    expect(choice).to_contain_text("A push needs equal totals")
    expect(prediction).not_to_contain_text("unknowingly")
    press(prediction, "You win 20")
    expect(prediction).to_contain_text("unknowingly")
    play.locator("[data-command=hit]").click()
    expect(play).to_contain_text("Nothing busts a soft 16")

    lab.run(4, LOOP).run(5, "progress()")
    expect(lab.output(4)).to_contain_text("It ran too long and was stopped")
    expect(lab.output(5)).to_contain_text("3 of")
    saved = json.loads((lab.folder / "progress.json").read_text(encoding="utf-8"))
    assert saved["exercises"]["hand-total"]["attempts"] == 2
    assert saved["exercises"]["who-wins"]["attempts"] == 1

    lab.run(4, "").restart().run_all()
    expect(lab.output(0)).to_contain_text("Mastered")
    expect(lab.output(2)).to_contain_text("You said “You win 20”")
    assert json.loads((lab.folder / "progress.json").read_text(encoding="utf-8")) == saved
    lab.run(4, "progress().review()")
    expect(lab.output(4)).to_contain_text("Review, 1 of 3")

    for dark in (False, True):
        assert serious_faults(lab.theme(dark).page, ".jp-OutputArea-output") == []
    assert (lab.errors, lab.error_outputs()) == ([], [])


def test_enter_checks_an_answer_that_is_typed_before_the_boxs_script_is_ready(own_lab):
    lab = own_lab
    lab.page.add_init_script("""
        const closest = Element.prototype.closest;
        Element.prototype.closest = function (wanted) {
            return wanted === ".hc-answer-box" ? null : closest.call(this, wanted);
        };""")
    number = lab.open([START]).run_all().output(0)
    box = number.get_by_label("Your answer")
    box.press_sequentially("28\n")
    expect(number).to_contain_text("That counts every ace as 11")
    box.fill("18")
    box.blur()  # Without Enter, nothing is checked.
    lab.settle()
    expect(number).to_contain_text("That counts every ace as 11")
    box.fill("")
    box.press_sequentially("18.0\n")
    expect(number).to_contain_text("Correct")
