"""`holecard term`: weights, dropping, excusing, and rows that do not simply join."""

import json

import pytest

from holecard.exercises import catalogue
from tests.classroom.course import holecard, rows_of
from tests.classroom.sites import SITES, Item, people, zipped

ROSTER = "name,id\nAnn Sample,001\nCy Specimen,002\n"


def progress(ids):
    entries = {id: {"attempts": 1, "mastered": True} for id in ids}
    return {"format": "holecard-progress", "version": 1, "exercises": entries}


@pytest.fixture
def term(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    head = "name;id;email;total;out of;a reasoning\n"
    files = {
        "roster.csv": ROSTER,
        "a.csv": f"{head}Ann Sample;1;;2,5;10;1\nCy Specimen;2;;10;10;not marked\n"
        "Di Left;3;;1;10;0",
        "b.csv": f"{head}Cy Specimen;20;;1;4;0\nAnne Sample;001;;4;4;0",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    return lambda *more, **how: holecard("term", "roster.csv", "a.csv", "b.csv", *more, **how)


def test_weights_and_whatever_does_not_simply_join(term, tmp_path):
    said = term("--weights", "1,3")
    rows = rows_of(tmp_path / "term.csv")
    assert [(row["a"], row["b"], row["total"]) for row in rows] == [
        ("25", "100", "81.25"),
        ("100", "25", "43.75"),
    ]
    for words in (
        "not in the roster, for Di Left",
        "NOT FINAL",
        "same name but another id for Cy",
        "b 75.0%",
    ):
        assert words in said
    assert not (tmp_path / "term-upload.csv").exists()


def test_progress_is_shown_but_counts_only_with_a_weight(term, tmp_path):
    ids = [found.id for found in catalogue.in_lesson(1)]
    files = {"ann-sample.json": progress(ids[:1]), "Ann Sample/b.json": progress(ids[1:])}
    files |= {"whose.json": progress(ids), "cy specimen.json": progress(ids) | {"version": 99}}
    (tmp_path / "p.zip").write_bytes(zipped(files))
    said = term("--progress", "p.zip", "--lessons", "1,2")
    ann, cy = rows_of(tmp_path / "term.csv")
    assert (ann["lesson 01"], ann["lesson 02"], cy["lessons"], ann["total"]) == (
        "100",
        "0",
        "0",
        "62.5",
    )
    for words in ("whose.json: Whose", "specimen.json: It is not", "found for Cy Specimen"):
        assert words in said


@pytest.mark.parametrize(("name", "waits"), [("holecard-progress.json", True), ("a.pdf", False)])
def test_a_damaged_progress_file_may_be_that_of_anyone_who_has_none(term, tmp_path, name, waits):
    (tmp_path / "p").mkdir()
    (tmp_path / "p" / name).write_text('{"format": "holecard-prog')
    (tmp_path / "p" / "cy specimen.json").write_text(json.dumps(progress([])))
    term("--progress", "p", "--weights", "1,1,1")
    ann, cy = rows_of(tmp_path / "term.csv")
    assert ("lessons" in ann["not final"], "lessons" in cy["not final"]) == (waits, False)


@pytest.mark.parametrize("id", ["total", "name", "id", "email", "status"])
def test_an_exercise_whose_id_is_a_heading_changes_no_total(term, tmp_path, id):
    head = f"name,id,email,status,total,out of,{id}"
    (tmp_path / "b.csv").write_text(
        f"{head}\nAnn Sample,001,,graded,2,2,1\nCy Specimen,002,,excused,0,2,0"
    )
    term()
    assert [row["b"] for row in rows_of(tmp_path / "term.csv")] == ["100", "excused"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--weights", "1,2,3"], "each of 2 gradebooks"),
        (["--weights", "1,0"], "above 0"),
        (["--drop", "2"], "no homework"),
        (["--drop", "1", "--weights", "1,2"], "--drop-among a"),
        (["--drop", "1", "--drop-among", "a,c"], "some of a and b, not 'c'"),
        (["--drop-among", "a,b"], "without --drop"),
        (["--lessons", "1"], "without --progress"),
        (["a.csv"], "named twice"),
        (["roster.csv"], "not a gradebook"),
        (["--out", "a.csv", "--overwrite"], "to be read"),
    ],
)
def test_a_bad_request(term, options, cause):
    assert cause in term(*options, succeeds=False)


@pytest.mark.usefixtures("term")
def test_a_gradebook_is_not_a_roster():
    assert "Name the roster first" in holecard("term", "a.csv", "b.csv", succeeds=False)


def test_more_than_full_marks_is_named(term, tmp_path):
    (tmp_path / "b.csv").write_text("name,id,email,total,out of\nAnn Sample,1,,40,6")
    assert "FULL MARKS, counted as they stand, for Ann Sample (001)." in term()


@pytest.fixture
def join(tmp_path, monkeypatch):
    """Join gradebooks, each given as its rows, for a class of two on Canvas."""
    monkeypatch.chdir(tmp_path)
    roster = SITES["Canvas"].export(people(2), [Item("Holecard term", 9, 50, {})])
    (tmp_path / "roster.csv").write_text(roster, encoding="utf-8")

    def join(books, *options, **how):
        for name, rows in books.items():
            text = f"name,id,status,total,out of,email,not final\n{rows}"
            (tmp_path / f"{name}.csv").write_text(text, encoding="utf-8")
        files = (f"{name}.csv" for name in books)
        return holecard("term", "roster.csv", *files, "--overwrite", *options, **how)

    return join


def anns(**totals):
    return {name: f"Ann Sample,70,graded,{total},100" for name, total in totals.items()}


def test_an_exam_is_not_dropped_among_homeworks(join, tmp_path):
    books, options = anns(a=90, b=80, exam=40), ["--weights", "20,20,60", "--drop", "1"]
    assert "--drop-among a,b" in join(books, *options, succeeds=False)
    join(books, *options, "--drop-among", "a,b")
    ann, _ = rows_of(tmp_path / "term.csv")
    assert (ann["total"], ann["dropped"]) == ("60", "b")


@pytest.mark.parametrize(("drop", "total"), [(0, "70"), (1, "90"), (2, "90")])
def test_an_excused_homework_is_outside_the_average(join, tmp_path, drop, total):
    join(anns(a=90, b=50) | {"c": "Ann Sample,70,excused,0,100"}, "--drop", drop)
    ann, _ = rows_of(tmp_path / "term.csv")
    assert (ann["total"], ann["c"]) == (total, "excused")


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Max Other,71,graded,9,10", "not in the roster, for Max Other (71)"),
        ("Bø Sample,99,graded,9,10", "same name but another id for Bø"),
        ("Bø Sample,71,damaged,0,10,,their file could not be graded", "NOT FINAL for Bø"),
    ],
)
def test_a_row_in_doubt_keeps_its_student_out_of_the_upload(join, tmp_path, row, words):
    assert words in join({"a": f"Ann Sample,70,graded,5,10\n{row}"})
    _, *uploaded = rows_of(tmp_path / "term-upload.csv")
    assert [(each["ID"], each["Holecard term (9)"]) for each in uploaded] == [("4400", "25")]
    _, bo = rows_of(tmp_path / "term.csv")
    assert (bo["not final"], bo["total"] == "90") == ("a", "99" in row)
