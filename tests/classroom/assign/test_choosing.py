"""Setting practice problems by topic, level and number, and listing them."""

import csv
from collections import Counter

import pytest

from holecard.classroom.assign.choosing import chosen
from holecard.classroom.key import Request
from holecard.classroom.question_display import question_html
from holecard.exercises import catalogue
from holecard.exercises.catalogue import _reserved
from holecard.exercises.topics import find_topic
from tests.classroom.course import ROSTER, Course, holecard

BAYES = catalogue.in_topic(find_topic("bayes"))
HARD = sum(problem.level == 3 for problem in BAYES)


@pytest.mark.parametrize("seed", "abcde")
def test_a_set_is_spread_over_topics_and_levels_with_the_easiest_first(seed):
    found = chosen(Request(topics=["bayes", "counting", "events"], questions=6, seed=seed))
    assert list(Counter(each.topic for each in found).values()) == [2, 2, 2]
    assert [each.level for each in found] == [1, 1, 2, 2, 2, 3]


def test_lessons_and_levels_limit_the_problems():
    found = chosen(Request(lessons=[0, 4, 6], topics=["conditional"], level=[1, 2]))
    kinds = {(each.taught_in.lesson, each.level) for each in found}
    assert {(4, 1), (6, 2)} <= kinds <= {(4, 1), (4, 2), (6, 1), (6, 2)}


def test_named_problems_count_towards_the_number_and_are_not_set_twice():
    found = chosen(Request(exercises=["bayes-two-tests"], topics=["bayes"], questions=len(BAYES)))
    assert (len(found), found[-1].id) == (len(BAYES), "bayes-two-tests")


def test_repeating_changes_nobodys_questions(tmp_path):
    (roster := tmp_path / "roster.csv").write_text(ROSTER, encoding="utf-8")
    command = ["assign", roster, "--out", tmp_path / "out", "--questions", 3]
    assert "taught in lessons 11 and 18" in holecard(*command, "--topics", "Bayes,counting")
    before = (tmp_path / "out" / "key.json").read_bytes()
    holecard(*command, "--topics", "counting", "--topics", "bayes")
    assert (tmp_path / "out" / "key.json").read_bytes() == before
    assert "different --topics" in holecard(*command, "--topics", "bayes", succeeds=False)


def test_practice_problems_are_set_in_reserved_versions_and_graded(tmp_path):
    course = Course(tmp_path, "--topics", "bayes", "--questions", 3)
    assert all(_reserved(catalogue.Variant((), {}, each)) for each in course.key.questions)
    assert len({tuple(paper.questions) for paper in course.key.papers}) == 3
    course.hand_in("ann.ipynb", course.work(0))
    assert course.grade()[0]["total"] == "3"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--topics bays", "Did you mean 'bayes'?"),
        (f"--topics bayes --questions {len(BAYES) + 1}", f"give only {len(BAYES)}"),
        (f"--topics bayes --level 3 --questions {HARD + 1}", f"give only {HARD}"),
        ("--topics bayes,counting --lessons 0-12", "No problem on counting fits lessons 0, 1"),
        ("--lessons 0 --questions 2", "No practice problem fits lesson 0"),
        ("--lessons 77 --questions 2", "no exercises for lesson 77"),
        ("--level 4", "--level takes 1, 2 or 3"),
        ("--level hard", "--level takes 1, 2 or 3"),
        ("--questions 1 --exercises ten-value,both-cards", "more than --questions 1"),
    ],
)
def test_what_cannot_be_set_is_explained(tmp_path, options, message):
    assert message in holecard("quiz", "--out", tmp_path / "a", *options.split(), succeeds=False)
    assert not (tmp_path / "a").exists()


@pytest.mark.slow
def test_the_spreadsheet_lists_exercises_and_problems():
    head, *rows = csv.reader(holecard("exercises", "--csv").splitlines())
    by_id = {row[0]: row[1:5] for row in rows if catalogue.find(row[0]).package}
    assert head == ["id", "lesson", "kind", "topic", "level", "title"]
    assert by_id["ten-value"] == ["3", "number", "", ""]
    assert by_id["bayes-two-tests"] == ["", "parts", "bayes", "2"]
    assert all(bool(lesson) != bool(topic) for lesson, _, topic, _ in by_id.values())


def test_the_list_shows_each_problems_lesson_and_level():
    said = holecard("exercises", "--topics", "all", "--lessons", 11)
    assert "--topics bayes: Bayes' rule" in said
    assert ["11", "bayes-two-tests", "level", "2"] in [x.split()[:4] for x in said.splitlines()]


def test_the_list_refuses_a_lesson_that_there_is_not():
    assert "no exercises for lesson 44" in holecard("exercises", "--lessons", 44, succeeds=False)


def test_the_page_of_solutions_shows_practice_versions_and_replaces_only_itself(tmp_path):
    command = ["exercises", "--topics", "bayes", "--solutions", page := tmp_path / "all.html"]
    holecard(*command)
    holecard(*command)
    html = page.read_text("utf-8")
    for problem in BAYES:
        assert not _reserved(problem.variant())
        assert question_html(problem.variant().question) in html
    assert (html.count("<b>Solution</b>"), html.count('href="#topic-bayes"')) == (len(BAYES), 1)
    page.write_text("Mine")
    assert "some other page" in holecard(*command, succeeds=False)
