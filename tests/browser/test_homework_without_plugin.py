"""Homework answered in an editor that lacks our plugin, saved, and graded from the saved file."""

import json
import shutil

from playwright.sync_api import expect

from tests.classroom.course import OWN, Course, right_answer

RED, PAYOUT, LIKELIER, PLAY, WINNINGS, STARTER = 3, 5, 7, 9, 11, 12  # cells
REASONING = "Still 26 reds, <b>fewer</b> cards: $5 says so. Zoë agrees."


def test_answers_survive_a_restart_a_reload_and_a_move_to_another_machine(own_lab, tmp_path):
    lab = own_lab
    exercises = "own-red,own-payout,own-likelier,own-play,own-winnings"
    course = Course(tmp_path, "--from", OWN, "--exercises", exercises)
    red, payout = map(right_answer, course.key.asked(course.key.papers[0])[:2])
    lab.without_plugin().open(course.handout(0)).run_all()
    summary = lab.output(-1)
    expect(summary).to_contain_text("No answer: 1, 2, 3, 4 and 5.")

    lab.output(RED).get_by_label("Your answer").press_sequentially(red)  # and no Enter
    lab.output(RED).get_by_label("Reasoning").fill(REASONING)
    lab.output(LIKELIER).get_by_role("button", name="An ace").click()
    lab.output(PLAY).get_by_role("button", name="stand").click()
    code = "def winnings(bet):\n    return 1.5 * bet\n\nhomework.answer(5, winnings)\n"
    lab.run(STARTER, f"{code}homework.answer(2, 2 * {payout} // 2)")
    expect(lab.output(PAYOUT).get_by_label("Your answer")).to_have_value(payout)
    expect(summary).to_contain_text("No reasoning: 2, 3, 4 and 5.")
    expect(summary).not_to_contain_text("No answer")
    lab.save()
    [row, *_] = course.grade(lab.path)
    assert (row["total"], row["own-likelier"]) == ("4", "0")

    # As on a fresh Binder, where the uploaded notebook is all that there is.
    [spare] = lab.folder.glob(".holecard-answers-*")
    spare.unlink()
    shutil.rmtree(lab.folder / ".ipynb_checkpoints", ignore_errors=True)
    lab.restart().run_all()
    expect(lab.output(RED).get_by_label("Your answer")).to_have_value(red)
    expect(lab.output(RED).get_by_label("Reasoning")).to_have_value(REASONING)
    assert lab.error_outputs() == lab.errors == lab.outside_requests == []
    lab.save()

    lab.reload().output(LIKELIER).get_by_role("button", name="A heart").click()
    expect(lab.output(LIKELIER)).to_contain_text("This page was reloaded")
    lab.command("notebook:clear-all-cell-outputs").save()
    lab.restart().run_all()
    expect(lab.output(LIKELIER)).to_contain_text("Recorded: A heart")
    saved = lab.save()

    [row, *others] = course.grade(course.hand_in("mine.ipynb", saved.read_bytes()).parent)
    assert (row["status"], row["total"]) == ("graded", "5")
    assert [other["status"] for other in others] == ["missing", "missing"]
    assert "&lt;b&gt;fewer&lt;/b&gt;" in course.page()
    assert "return 1.5 * bet" in course.page(0)
    assert "widgets" not in json.loads(saved.read_bytes())["metadata"]
