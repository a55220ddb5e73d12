"""An instructor's commands."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from holecard.cli.choosing import choosing, request
from holecard.cli.terminal import ANY, FILE, FOLDER, agrees, lesson_numbers, say, together
from holecard.errors import HolecardError

_reading_a_roster = together(
    click.option("--columns", default="", help='The roster\'s own: "first=Given,last=Family".'),
    click.option("--encoding", default="", help="The roster's, if misread: windows-1250."),
)
_roster = together(click.argument("roster", type=FILE), _reading_a_roster)
_site_column = click.option(
    "--site-column", default="", help="The column of the site's gradebook that the marks go into."
)
_overwrite = click.option("--overwrite", is_flag=True, help="Replace earlier files without asking.")


@click.command()
@click.option("--out", type=FOLDER, required=True, help="Where to write handout/ and key.json.")
@choosing
@click.option(
    "--feedback/--no-feedback", help="Let students check answers at once. Off by default."
)
@click.option("--one-notebook", is_flag=True, help="For the whole class: each types their id.")
@_site_column
@_roster
def assign(
    roster: Path, columns: str, encoding: str, out: Path, site_column: str, **asked: Any
) -> None:
    """Write different homework for each student in ROSTER, and a key.

    Repeat the command to add a late student, or to take up a corrected name, id or answer.
    """
    from holecard.classroom.assign.assign import assign, rules_as_set
    from holecard.classroom.key import HANDOUT, KEY
    from holecard.classroom.policy import POLICY
    from holecard.classroom.roster.roster import read_roster

    students = read_roster(roster, columns, encoding)
    say(*students.notes)
    with rules_as_set(out):
        say(*assign(students, request(**asked), out, site_column))
    say(f"Hand out:  {out / HANDOUT}", f"Keep back: {out / KEY}")
    say(f"Points, due date and extensions: {out / POLICY}")


@click.command()
@click.argument("folder", type=ANY, nargs=-1, required=True)
@click.option("--key", type=FILE, required=True, multiple=True, help="What `assign` wrote.")
@click.option("--out", type=Path, default="grades.csv", show_default=True, help="A .csv or .xlsx.")
@_overwrite
def grade(folder: tuple[Path, ...], key: tuple[Path, ...], out: Path, overwrite: bool) -> None:
    """Grade the notebooks in each FOLDER, which may be a zip, without running them.

    The policy.txt and marks.json beside the key are applied.
    """
    from tqdm import tqdm

    from holecard.classroom.grade import grading, scoring
    from holecard.classroom.grade.inbox import files_in
    from holecard.classroom.key import Key
    from holecard.classroom.marks import marks_files, read_marks
    from holecard.classroom.policy import POLICY, read_policy
    from holecard.classroom.report.outputs import Outputs, write_grades
    from holecard.classroom.report.summary import how_scored, things_to_check
    from holecard.classroom.term.gradebooks import check_nothing_is_lost

    if len(key) > 1:
        raise HolecardError("Give one --key. To join several homeworks, use `holecard term`.")
    answers, home, outputs = Key.load(key[0]), key[0].parent, Outputs.beside(out)
    policy, judgements = read_policy(home / POLICY, answers), read_marks(home, answers)
    _may_replace(outputs, overwrite)
    files = files_in(folder, skip=[*key, home / POLICY, *marks_files(home), *outputs])
    checked = grading.check(answers, policy, tqdm(files, "Grading", unit=" files", leave=False))
    grades = scoring.score(answers, checked, policy, judgements)
    check_nothing_is_lost(outputs.book, grades)
    written = write_grades(grades, outputs, home)
    graded = sum(result.work.answered for result in grades.results)
    say(*things_to_check(grades), f"Graded {graded:,} of {len(grades.results):,} students.")
    if not (home / POLICY).exists():
        say(f"There is no {POLICY} beside the key, so each answer earns one point.")
    say(*(f"Used your marks in {path}." for path in marks_files(home)))
    say(*how_scored(grades), *written)


@click.command()
@_roster
@click.argument("gradebooks", type=FILE, nargs=-1, required=True)
@click.option("--out", type=Path, default="term.csv", show_default=True, help="A .csv or .xlsx.")
@click.option("--weights", default="", help="One for each gradebook, then one for any progress.")
@click.option("--drop", type=click.IntRange(0), default=0, help="Drop this many lowest homeworks.")
@click.option("--drop-among", multiple=True, help="Drop only from these: week1,week2,week3.")
@click.option(
    "--trust", type=click.Choice(["site", "gradebooks"]), help="Whose mark counts, if they differ."
)
@click.option("--progress", type=ANY, multiple=True, help="A folder or zip of progress files.")
@click.option("--lessons", multiple=True, help="Count only these lessons' progress: 0-8.")
@_site_column
@click.option("--site-maximum", default="", help="That column's, if the export does not say.")
@_overwrite
def term(roster: Path, gradebooks: tuple[Path, ...], out: Path, **asked: Any) -> None:
    """Join the GRADEBOOKS that `grade` wrote into one, for the students in ROSTER."""
    from holecard.classroom.grade.inbox import files_in
    from holecard.classroom.report.outputs import Outputs
    from holecard.classroom.report.spreadsheet import spreadsheet
    from holecard.classroom.report.upload import term_upload
    from holecard.classroom.roster.roster import read_roster
    from holecard.classroom.term.gradebooks import gradebook_rows, read_gradebooks
    from holecard.classroom.term.progress import read_progress
    from holecard.classroom.term.term import TITLE, Term
    from holecard.files import write_bytes

    if out.resolve() in (path.resolve() for path in (roster, *gradebooks)):
        raise HolecardError(f"{out} is one of the files to be read. Choose another --out.")
    if gradebook_rows(roster, asked["encoding"]) is not None:
        raise HolecardError(
            f"{roster} is a gradebook. Name the roster first: holecard term ROSTER GRADEBOOK..."
        )
    if asked["lessons"] and not asked["progress"]:
        raise HolecardError("--lessons counts nothing without --progress. Give both, or neither.")
    students = read_roster(roster, asked["columns"], asked["encoding"])
    _may_replace([out, for_site := Outputs.beside(out).upload], asked["overwrite"])
    homeworks, lessons = read_gradebooks(gradebooks, students, asked["trust"]), []
    if asked["progress"]:
        numbers = lesson_numbers(asked["lessons"])
        lessons = read_progress(files_in(asked["progress"]), numbers, students.students)
    joined = Term(homeworks, lessons, asked["weights"], asked["drop"], asked["drop_among"])
    rows, totals = joined.gradebook(students.students)
    title = asked["site_column"] or TITLE
    upload, notes = term_upload(students, title, asked["site_maximum"], totals)
    write_bytes(out, spreadsheet(rows, out))
    for_site.unlink(missing_ok=True)
    say(*students.notes, *joined.notes, *notes, f"Gradebook: {out}")
    if upload:
        write_bytes(for_site, upload)
        say(f"Grades for {students.site}: {for_site}")


@click.command()
@click.option("--out", type=FOLDER, required=True, help="Where to write the quiz and its key.")
@choosing
@click.option("--versions", type=click.IntRange(1, 26), default=4, show_default=True)
@click.option("--marks", default="", help="For each question, or each part: 4,6,2+3+3.")
@click.option("--minutes", type=click.IntRange(1, 600), help="The time allowed.")
@click.option("--formulas", is_flag=True, help="Add the formula sheet.")
@click.option("--normal-table", is_flag=True, help="Add it even if no question needs it.")
@click.option("--roster", type=FILE, help="Write a sheet for the marks of these students.")
@_reading_a_roster
@_overwrite
def quiz(
    out: Path, roster: Path | None, columns: str, encoding: str, overwrite: bool, **asked: Any
) -> None:
    """Write a quiz or an exam to print, in several versions, and its key."""
    from holecard.classroom.exam.paper import Layout, set_paper
    from holecard.classroom.exam.quiz import MARKS_SHEET, QUIZ, QUIZ_KEY, notes, write_quiz
    from holecard.classroom.roster.roster import Roster, read_roster
    from holecard.publish.pages.exam_sheets import sheet

    students = read_roster(roster, columns, encoding) if roster else Roster([])
    _may_replace([out / QUIZ, out / QUIZ_KEY, out / MARKS_SHEET], overwrite)
    layout = Layout(*(asked.pop(name) for name in Layout._fields))
    paper = set_paper(request(**asked), layout)
    write_quiz(paper, out, students.students, sheet)
    say(*students.notes, *notes(paper), f"Print:     {out / QUIZ}", f"Keep back: {out / QUIZ_KEY}")
    if (out / MARKS_SHEET).exists():
        say(f"Type each student's total in {out / MARKS_SHEET}, and give it to `holecard term`.")


def _may_replace(paths: Iterable[Path], overwrite: bool) -> None:
    there = [str(path) for path in paths if path.exists()]
    if there and not overwrite and not agrees(f"Replace {', '.join(there)}?"):
        raise HolecardError(f"{there[0]} exists. Add --overwrite, or choose another --out.")


COMMANDS = [assign, grade, term, quiz]
