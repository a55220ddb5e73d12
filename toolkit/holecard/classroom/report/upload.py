"""The file that a course site imports. It holds only marks that are known."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from holecard.amounts import money
from holecard.classroom.grade.scoring import HIGHER_ON_SITE, Grades, Result, plain, rounded
from holecard.classroom.grade.work import EXCUSED
from holecard.classroom.report.spreadsheet import csv_text, exact_csv
from holecard.classroom.roster.columns import NEEDS_GRADING, Column, column_for, points_in
from holecard.classroom.roster.roster import Roster, few
from holecard.classroom.roster.student import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, Student
from holecard.classroom.roster.worksheet import Worksheet

Upload = tuple[bytes, list[str]]  # A file, empty if nothing can safely be imported, and notes.

_NONE = "No upload was written."
_FINDS_BY = {
    CANVAS: ["ID"],
    MOODLE: ["Email address"],
    BRIGHTSPACE: ["OrgDefinedId", "Username"],
    BLACKBOARD: ["Username"],
}


class Total(NamedTuple):
    """A student's share of full marks, unless there is a reason `why_not` to upload it."""

    student: Student
    share: Fraction
    why_not: str = ""
    shown: str = ""  # What the site's export has for them.
    participant: str = ""  # Their number in Moodle's worksheet.


def homework_upload(grades: Grades) -> Upload:
    key, column, sheet = grades.key, grades.column, grades.checked.worksheet
    if key.worksheet and not sheet:
        return b"", [f"{_NONE} It needs this assignment's grading worksheet."]
    totals = [
        Total(
            result.paper.student,
            result.total / grades.policy.out_of,
            _why_not(result, grades),
            column.shown.get(result.paper.code, ""),
            grades.checked.participants.get(place, ""),
        )
        for place, result in enumerate(grades.results)
    ]
    ask = "Fill in `site maximum` in the policy"
    ask += ", or give `grade` the grading worksheet too" if key.site == MOODLE else ""
    column = replace(column, title=column.title or key.title)
    return _upload(MOODLE if sheet else key.site, column, totals, grades.policy.out_of, sheet, ask)


def _why_not(result: Result, grades: Grades) -> str:
    if result.status == EXCUSED:
        return EXCUSED
    if result.unknown or result.has_work:
        return result.unknown
    if not grades.policy.missing_is_zero:
        return "no work; `missing = 0` in the policy would give a zero"
    if result.paper.code not in grades.column.shown:
        return "no work, and not in the last export that `assign` read"
    return ""


def term_upload(roster: Roster, title: str, maximum: str, totals: list[Total]) -> Upload:
    """`title` and `maximum` are as the instructor typed them."""
    column, note = column_for(title, roster.columns)
    if maximum and not column.maximum:
        column = replace(column, maximum=money(maximum, "--site-maximum"))
    totals = [each._replace(shown=column.shown.get(each.student.identity, "")) for each in totals]
    totals = [x._replace(why_not=EXCUSED) if x.shown.upper() == "EX" else x for x in totals]
    content, notes = _upload(roster.site, column, totals, Fraction(100), None, "Add --site-maximum")
    return content, [note, *notes] if roster.site else notes


def _upload(
    site: str, column: Column, totals: list[Total], own: Fraction, sheet: Worksheet | None, ask: str
) -> Upload:
    """`own` is what the totals are out of, and `ask` says how to give the site's maximum."""
    if not site:
        return b"", [f"{_NONE} The roster is not the export of a course site that Holecard knows."]
    if column.rivals or (site == BLACKBOARD and not column.heading):
        return b"", [f"{_NONE} {column.title!r} is not the title of exactly one column in {site}."]
    if column.heading and not column.maximum:
        return b"", [f"{_NONE} The export does not say what {column.heading!r} is out of. {ask}."]
    most, marks, left_out = column.maximum or own, [], defaultdict(list)
    for total in totals:
        row = _row(site, total.student, 0)
        findable = total.participant if sheet else any(row[x] for x in _FINDS_BY[site])
        if why := total.why_not or ("" if findable else f"{site}'s id for them is not known"):
            left_out[why].append(total.student)
        else:
            marks.append((total, plain(rounded(total.share * most))))
    notes = [f"Left out of the upload ({why}): {few(who, 50)}." for why, who in left_out.items()]
    if HIGHER_ON_SITE in left_out:
        notes.append(
            "An upload never lowers a homework's mark. To keep the site's, do nothing now and give "
            "`term` --trust site. To use the lower one, type it on the site."
        )
    if uncleared := [x.student for x in totals if x.why_not == EXCUSED and x.shown.upper() != "EX"]:
        notes.append(
            f"Excuse {few(uncleared, 50)} on the site too, or clear any mark that you imported "
            "earlier. An upload cannot take a mark away."
        )
    if changed := [
        f"{total.student} from {total.shown} to {mark}"
        for total, mark in marks
        if total.shown not in ("", NEEDS_GRADING) and points_in(total.shown) != Fraction(str(mark))
    ]:
        notes.append(f"The upload changes marks that the site shows: {few(changed, 50)}.")
    if not marks:
        return b"", [*notes, f"{_NONE} No mark is known yet."]
    if not (column.heading or sheet):
        notes.append(
            f"The upload is out of {plain(most)}, for a NEW COLUMN, {column.title!r}. If {site} "
            "has the column already, export again and give that roster to `assign` or `term`."
        )
    if most != own:
        notes.append(f"The marks are scaled from a maximum of {plain(own)} to {plain(most)}.")
    if sheet:
        notes.append("Upload the worksheet before the feedback, or Moodle will skip its grades.")
        return _filled(sheet, marks), notes
    return _gradebook(site, column, plain(most), marks), notes


def _row(site: str, student: Student, mark: float) -> dict[str, str | float]:
    """Return a student's row of an import, by heading. The mark's heading is left empty here."""
    ids = defaultdict(str, student.ids)
    if site == CANVAS:
        name, section = student.cells.get("Student", student.name), student.cells.get("Section", "")
        login = ids["SIS Login ID"]  # Canvas takes a SIS User ID only beside this column.
        sis = {"SIS User ID": login and ids["SIS User ID"], "SIS Login ID": login}
        return {"Student": name, "ID": ids["ID"], **sis, "Section": section, "": mark}
    if site == BRIGHTSPACE:
        both = {heading: ids[heading] and f"#{ids[heading]}" for heading in _FINDS_BY[site]}
        return {**both, "": mark, "End-of-Line Indicator": "#"}
    if site == MOODLE:
        return {"ID number": student.id, "Email address": student.email, "": mark}
    return {"Username": ids["Username"], "": mark}


def _gradebook(site: str, column: Column, most: float, marks: list[tuple[Total, float]]) -> bytes:
    new = f"{column.title} Points Grade" if site == BRIGHTSPACE else column.title
    rows = [_row(site, total.student, mark) for total, mark in marks]
    # Moodle gives the mark of a row with no id to the student above, so such a column is dropped.
    filled = all if site == MOODLE else any
    kept = [x for x in rows[0] if x in ("", "Section") or filled(row[x] for row in rows)]
    if site == CANVAS:
        rows.insert(0, {"Student": "Points Possible", "": most})
    body = csv_text([[row.get(heading, "") for heading in kept] for row in rows])
    return (exact_csv([[heading or column.heading or new for heading in kept]]) + body).encode()


def _filled(sheet: Worksheet, marks: list[tuple[Total, float]]) -> bytes:
    """Return the worksheet's own rows, with nothing changed but their grades."""
    rows = [sheet.headings]
    for total, mark in marks:
        rows.append(row := list(sheet.rows[total.participant]))
        row[sheet.grade] = str(mark).replace(".", "," if "," in row[sheet.grade + 1] else ".")
    return exact_csv(rows).encode()
