"""The student's side, with the notebook's outputs caught in a dict."""

import json

import pytest

from holecard import HolecardError, Homework
from holecard.classroom import answers
from holecard.classroom.answers import MIME
from holecard.classroom.packet import Packet
from holecard.classroom.student import homework, receipts, session
from holecard.exercises import ask
from tests.classroom.course import FIXTURES, OWN, Course


@pytest.fixture
def shown(monkeypatch, tmp_path):
    """The latest output under each name: "1" for question 1, "opening" and "summary"."""
    outputs = {}

    def display(output, raw=False, display_id=""):
        outputs[display_id.rpartition("-")[2] if raw else repr(output)] = output

    monkeypatch.setattr(homework, "display", display)
    monkeypatch.setattr(session, "display", display)
    monkeypatch.setattr(session, "update_display", display)
    monkeypatch.chdir(tmp_path)
    return outputs


def start(path):
    """Run a homework's first cell in a new kernel."""
    session.session_for.cache_clear()
    names = {}
    exec("".join(json.loads(path.read_bytes())["cells"][1]["source"]), names)
    return names["homework"]


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


def page(shown, number, check=False, kept=True, **typed):
    """Type in a question's boxes as boxes.js does, and return Python's reply."""
    boxes = shown[f"<Homework: Question {number}>"]
    sheet = answers.Answers(boxes.shown["record"]["paper"], [boxes.shown["record"]])
    for part, text in typed.items():
        sheet.set(number, part, text)
    if "answer" in typed:
        sheet.set(number, answers.CORRECTS, sheet.get(number, answers.CELL))
    message = {"record": sheet.record(), "check": check, "kept": kept, "unrun": []}
    boxes._handle_custom_msg(message, [])
    return boxes.shown


def test_with_feedback_off_nothing_says_whether_an_answer_is_right(course, shown):
    work = start(course.handout(0))
    assert work.answer(3, "A heart") is work.answer(3, "an ace") is None
    work.question(3)
    reply = page(shown, 3, check=True, answer="A heart")
    assert reply["verdict"] == reply["note"] == ""
    assert shown["3"]["text/plain"] == "Recorded: A heart\nReasoning: none yet."


def test_with_feedback_on_a_mistake_is_named(tmp_path, shown):
    work = start(Course(tmp_path, "--from", OWN, "--feedback").handout(0))
    assert work.answer(1, 0.5).mistake == "full deck"
    assert work.answer(5, lambda bet: bet * 1.5).correct
    work.question(1)
    assert page(shown, 1, answer="1/")["verdict"] == ""
    assert "no longer has 52" in page(shown, 1, check=True, answer="1/2")["verdict"]


def test_running_again_does_not_undo_a_later_answer_in_the_box(course, shown):
    work = start(course.handout(0))
    work.question(2)
    work.answer(2, 10)
    page(shown, 2, kept=False, answer="15")
    work = start(course.handout(0))
    assert "The box stands" in repr(work.answer(2, 10))
    assert "Recorded: 15" in shown["2"]["text/plain"]
    work.answer(2, 20)
    assert "Recorded: 20" in shown["2"]["text/plain"]


def test_a_cell_whose_answer_varies_gives_way_to_the_box_until_the_box_is_emptied(
    course, shown, monkeypatch
):
    monkeypatch.setattr(homework, "_cells_behind", lambda _: ["homework.answer(6, simulated())"])
    work = start(course.handout(0))
    work.question(6)
    work.answer(6, 0.31)
    corrected = page(shown, 6, answer="0.25")["record"]
    work = start(course.handout(0))  # A new kernel, which hears of the correction only later.
    work.answer(6, 0.29)
    assert answers.Answers(corrected["paper"], [shown["6"][MIME], corrected]).answer(6) == "0.25"
    work.question(6)
    page(shown, 6, answer="")
    assert work.answer(6, 0.27) is None
    assert "Recorded: 0.27" in shown["6"]["text/plain"]


def test_a_correction_made_in_version_1_still_stands():
    recorded = answers.Answers("paper")
    recorded.set(1, answers.FROM_CODE, "0.31")
    recorded.set(1, answers.ANSWER, "0.25")
    recorded.from_code(1, "0.29", ["some cell"])
    assert recorded.answer(1) == "0.25"


def test_a_function_that_fails_never_replaces_one_that_ran(course, shown):
    work = start(course.handout(0))
    work.answer(5, lambda bet: bet * 1.5)
    ran = shown["5"][MIME]
    assert "still recorded" in repr(work.answer(5, lambda bet: 1 / 0))
    start(course.handout(0)).answer(5, lambda bet: {}[bet])  # This kernel knows nothing of it.
    alone = answers.Answers(ran["paper"], [shown["5"][MIME]])
    assert "KeyError" in alone.answer(5)["problem"] and "{}[bet]" in alone.source(5)
    alone.merge(ran)
    assert alone.answer(5)["results"][0] == 1.5 and "bet * 1.5" in alone.source(5)


def test_changing_the_id_changes_every_output_and_keeps_the_earlier_answers(tmp_path, shown):
    handout = Course(tmp_path, "--from", OWN, "--one-notebook").handout()
    work = start(handout)
    work.question(2)
    work.summary()
    work.for_id("020")
    boxes = shown["<Homework: Question 2>"]
    asked = boxes._form.shown["fields"]
    page(shown, 2, kept=False, answer="15")
    assert work.for_id("002") is work
    assert boxes._form.shown["fields"] != asked
    assert shown["2"]["text/plain"].startswith("No answer yet")
    assert len({shown[name][MIME]["paper"] for name in ("opening", "2", "summary")}) == 1
    assert any("under 020 is kept (1 answer)" in name for name in shown)
    start(handout).for_id(20).question(2)
    assert "Recorded: 15" in shown["2"]["text/plain"]


def test_a_blank_or_unclear_answer_in_code_replaces_nothing(course, shown):
    work = start(course.handout(0))
    work.answer(1, "2/3")
    assert [work.answer(1, given).status for given in (..., 30.8)] == ["untried", "unclear"]
    assert "Recorded: 2/3" in shown["1"]["text/plain"]
    with pytest.raises(HolecardError, match="from 1 to 7"):
        work.answer(0, 1)


def test_the_summary_follows_the_answers(course, shown):
    work = start(course.handout(0))
    work.summary()
    work.question(1)
    assert "add the % sign" in page(shown, 1, answer="30.8", reasoning="Two words")["note"]
    assert "add the % sign" in shown["1"]["text/plain"]
    assert "ZeroDivisionError" in repr(work.answer(5, lambda bet: 1 / 0))
    text = shown["summary"]["text/plain"]
    assert "reported ZeroDivisionError" in text
    assert "1 · A red card | 30.8\n" in text and "| 2 words" in text
    assert "No answer: 2, 3, 4, 6 and 7.\nCannot be marked as typed: 1 and 5." in text
    assert "Cannot be marked" in shown["<Homework: Summary>"].shown["note"]
    assert shown["summary"][MIME] == shown["opening"][MIME]


def test_working_is_shown_back_as_it_was_read(course, shown):
    start(course.handout(0)).question(1)
    assert "4/13" in page(shown, 1, answer="1 - 9/13")["note"]
    assert "4/13" in shown["1"]["text/plain"]


def test_too_few_figures_are_listed_alike_whether_they_are_right_or_wrong():
    packet = Packet("paper", "Ann", False, ["Safe"], [ask.chance("?", 10 / 13).without_answer()])

    def summary(typed):
        recorded = answers.Answers("paper")
        recorded.set(1, answers.ANSWER, typed)
        recorded.set(1, answers.REASONING, "I counted.")
        return receipts.summary(packet, recorded)["text/plain"].replace(typed, "")

    assert "May earn nothing as typed: 1." in summary("0.77") == summary("0.12")
    assert "Every question has" in summary("exactly 0.5")
    assert "Every question has" in summary("0.769") == summary("0.123")


def test_a_percentage_without_its_sign_is_queried_though_feedback_is_off():
    recorded = answers.Answers("paper")
    recorded.set(1, answers.ANSWER, "0.608")
    packet = Packet("paper", "Ann", False, ["Edge"], [ask.percent("?", 0.00608).without_answer()])
    assert "read as 60.8%" in receipts.Receipt(packet, recorded, 1).line()["text/plain"]


def test_a_clock_that_runs_behind_loses_no_answer(course, shown, monkeypatch, tmp_path):
    (tmp_path / "uploaded.ipynb").write_text(json.dumps(course.work(0)))
    monkeypatch.setattr(answers.time, "time", lambda: 1.0)
    start(course.handout(0)).question(2)
    page(shown, 2, kept=False, answer="99")
    start(course.handout(0)).question(2)
    assert "7 of 7" in shown["opening"]["text/plain"]
    assert "Recorded: 99" in shown["2"]["text/plain"]


def test_a_read_only_folder_gets_a_notice(course, shown, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr("os.fsync", refuse)
    start(course.handout(0)).question(2)
    page(shown, 2, kept=False, answer="99")
    assert "1 of 7" in shown["opening"]["text/plain"]
    assert "read-only" in shown["opening"]["text/plain"]


def test_a_damaged_first_cell_says_what_to_do(shown):
    with pytest.raises(HolecardError, match="fresh copy"):
        Homework("eJxLy8wB")


def test_version_1_homework_still_runs_and_picks_up_its_answers(shown, tmp_path):
    old = FIXTURES / "version-1"
    (tmp_path / "mine.ipynb").write_bytes((old / "submission.json").read_bytes())
    work = start(old / "homework.json")
    for number in range(1, 8):
        work.question(number)
    assert "7 of 7" in shown["opening"]["text/plain"]
    assert work.answer(1, "1/2").mistake == "full deck"


def test_version_2_answers_are_read_from_the_metadata_alone():
    notebook = json.loads((FIXTURES / "version-2" / "answers.json").read_bytes())
    records = list(answers.records_in(notebook | {"cells": []}))
    recorded = answers.Answers(notebook["metadata"]["holecard"]["paper"], records)
    assert [recorded.answer(number) for number in range(1, 5)] == ["13/24", "15", "A heart", "0.25"]
    assert recorded.text(1, answers.REASONING) == "Zoë counted 26 reds."
