"""Reading gradebooks back, and pairing their rows with the roster."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from holecard.amounts import number
from holecard.classroom.grade.scoring import Grades, plain
from holecard.classroom.grade.work import BLANK, DUPLICATE, EXCUSED, GRADED, MISSING
from holecard.classroom.report.gradebook import NOT_FINAL, SITE_COLUMN, SITE_MAXIMUM, UNMARKED
from holecard.classroom.roster.columns import Column, column_for, points_in
from holecard.classroom.roster.matching import matched
from holecard.classroom.roster.roster import Roster, few
from holecard.classroom.roster.sheets import LARGEST_FILE, sheets
from holecard.classroom.roster.student import Student
from holecard.errors import HolecardError, quoted
from holecard.files import read_bytes

_NEEDED = {"name", "id", "email", "total", "out of"}
_ROUNDING = Fraction(1, 100)  # Marks go up to two decimals.
_A_TOTAL = f"their mark alone, 0 or {EXCUSED}"
VERSION = "version"  # Only a quiz's sheet, whose marks are typed by hand, has this column.


class Scores(NamedTuple):
    """One column of the term. Students are given by their position in the roster."""

    name: str
    shares: list[Fraction | None]  # Of full marks. None means that the student is excused.
    unsure: set[int]  # The students whose share may yet be wrong.
    notes: list[str]


class Entry(NamedTuple):
    student: Student
    share: Fraction | None = Fraction(0)
    is_final: bool = True


def read_gradebooks(paths: Sequence[Path], roster: Roster, trust: str | None) -> list[Scores]:
    """Return a column for each gradebook, named after its file or else its folder.

    `trust` says whose mark counts where the site's export has another: "site" or "gradebooks".
    """
    if len({path.resolve() for path in paths}) < len(paths):
        raise HolecardError("A gradebook is named twice. To count it double, use --weights.")
    # A pattern such as week*.csv also brings the uploads.
    uploads = {path.with_name(f"{path.stem}-upload.csv") for path in paths}
    paths = [path for path in paths if path not in uploads]
    stems, folders = [p.stem for p in paths], [p.resolve().parent.name for p in paths]
    whole = [path.as_posix() for path in paths]
    names = next(each for each in (stems, folders, whole) if len(set(each)) == len(paths))
    return [_paired(x, path, roster, trust) for x, path in zip(names, paths, strict=True)]


def _paired(name: str, path: Path, roster: Roster, trust: str | None) -> Scores:
    if (rows := gradebook_rows(path)) is None:
        raise HolecardError(f"{path.name} is not a gradebook. Use the --out of `holecard grade`.")
    if not rows:
        raise HolecardError(f"{path} has headings, but no students. Name a sheet that has marks.")
    any_row = next(iter(rows.values()))  # Each has the headings, and names the site's column.
    entries = [_entry(cells, f"row {n} of {path}") for n, cells in rows.items()]
    if from_paper := VERSION in any_row:
        _check_typing(rows, entries, path)
    pairs = matched([entry.student for entry in entries], students := roster.students)
    own = {students[place]: entries[row] for place, row in pairs.items()}
    strays = [entries[n].student for n in sorted(set(range(len(rows))) - set(pairs.values()))]
    column, _ = column_for(any_row.get(SITE_COLUMN, "").lstrip("'"), roster.columns)
    most = column.maximum or points_in(any_row.get(SITE_MAXIMUM, "")) or Fraction(1)
    on_site = {x.student: x for x in _site_entries(students, column, most)}
    differing = [x for x in on_site if _differ(on_site[x].share, own.get(x, Entry(x)).share, most)]
    disputed = [] if trust else differing
    own |= on_site if trust == "site" else {}
    absent = [student for student in students if student not in own]
    unfinished = [student for student, row in own.items() if not row.is_final]
    other_id = [s for s, (x, *_) in own.items() if x.id and s.id and not x.known_as & s.known_as]
    renamed = [student for student, row in own.items() if row.student.name != student.name]
    excess = [student for student, row in own.items() if (row.share or 0) > 1]
    shown = [f"{student}, who has {column.shown[student.identity]} there" for student in disputed]
    trusting = ", or add --trust site for the export's marks" if on_site.keys() & unfinished else ""
    no_row = "has no row, so 0, for {}."
    if from_paper:
        no_row = f"has no row, and so is NOT FINAL, for {{}}. Add one with {_A_TOTAL}."
    said: dict[str, Sequence[object]] = {
        no_row: absent,
        "has rows left out, as not in the roster, for {}.": strays,
        "has the same name but another id for {}.": other_id,
        "has the same id but another name for {}.": renamed,
        "has MORE THAN FULL MARKS, counted as they stand, for {}.": excess,
        f"is NOT FINAL for {{}}. Its column `{NOT_FINAL}` says why. Mend that and grade it again"
        f"{trusting}.": unfinished,
        "differs from the export, and so is NOT FINAL, for {}. Say which counts, with --trust site "
        "or --trust gradebooks.": shown,
    }
    notes = [f"{name} {words.format(few(who, 50))}" for words, who in said.items() if who]
    if roster.site and not column.heading:
        notes.append(f"{name} names no `{SITE_COLUMN}` of the export, so they were not compared.")
    # A row that fits nobody may be that of a student who seems to have none.
    unsure = {*unfinished, *other_id, *disputed, *(absent if strays or from_paper else ())}
    shares = [own.get(student, Entry(student)).share for student in students]
    return Scores(name, shares, {n for n, x in enumerate(students) if x in unsure}, notes)


def _check_typing(rows: dict[int, dict[str, str]], entries: list[Entry], path: Path) -> None:
    """Refuse the slips of a hand that types marks: 155 for 15.5, or 3,5 across two columns."""
    if twice := [x for x, count in Counter(each.student for each in entries).items() if count > 1]:
        raise HolecardError(f"{path} has more than one row for {few(twice, 20)}. Keep one each.")
    usual = mode(points_in(cells.get("out of", "")) for cells in rows.values())
    for (n, cells), (student, share, _) in zip(rows.items(), entries, strict=True):
        if share is None:
            continue
        found = f"{student} has {cells['total']} out of {cells['out of']} in row {n} of {path}"
        if points_in(cells["out of"]) != usual:
            raise HolecardError(f"{found}. Give every row the same `out of`, and write 3,5 as 3.5.")
        if share > 1 and cells.get("status", "").lower() != "bonus":
            raise HolecardError(f"{found}. Correct it, or type bonus in a column headed `status`.")


def _site_entries(students: list[Student], column: Column, most: Fraction) -> Iterator[Entry]:
    """Yield the marks and excusals that the export shows, which may have been changed by hand."""
    for student in students:
        if (shown := column.shown.get(student.identity, "")).upper() == "EX":
            yield Entry(student, None)
        elif (points := points_in(shown)) is not None:
            yield Entry(student, points / most)


def _differ(one: Fraction | None, other: Fraction | None, most: Fraction) -> bool:
    return one != other if one is None or other is None else abs(one - other) * most > _ROUNDING


def gradebook_rows(path: Path, encoding: str = "") -> dict[int, dict[str, str]] | None:
    """Return each row's cells by heading, or None if the file is not a gradebook."""
    for sheet in sheets(read_bytes(path, LARGEST_FILE), path.name, encoding):
        for start, row in (rows := sheet.rows).items():
            if _NEEDED.issubset(head := [cell.lower().replace("_", " ") for cell in row]):
                # The first column of a name counts, since an exercise's id may be "total" too.
                pairs = {n: [*zip(head, rows[n], strict=False)] for n in rows if n > start}
                return {n: dict(reversed(cells)) for n, cells in pairs.items()}
    return None


def check_nothing_is_lost(book: Path, grades: Grades) -> None:
    """Refuse to replace this homework's gradebook with one that lacks somebody's graded work."""
    rows = []
    with suppress(OSError, HolecardError):  # Then there is no gradebook there to lose.
        rows = list((gradebook_rows(book) or {}).values())
    asked = {f"{id} answer".replace("_", " ") for id in grades.key.exercises}
    if not rows or asked != {heading for heading in rows[0] if heading.endswith(" answer")}:
        return
    graded = [student_in(row) for row in rows if row.get("status") in (GRADED, DUPLICATE)]
    found = matched(graded, [result.paper.student for result in grades.results])
    results = (grades.results[place] for place in sorted(found))
    if lost := [x.paper.student for x in results if x.status in (MISSING, BLANK)]:
        raise HolecardError(
            f"{book} has graded work from {few(lost, 20)}, which is not among these files, so "
            "nothing was changed. Name the earlier downloads as well as the new. To do without "
            f"that work, delete {book} or choose another --out."
        )


def student_in(cells: dict[str, str]) -> Student:
    name, id, email = (cells.get(part, "").lstrip("'") for part in ("name", "id", "email"))
    return Student(name, id, email.lower())


def _entry(cells: dict[str, str], where: str) -> Entry:
    student = student_in(cells)
    if EXCUSED in (cells.get(part, "").lower() for part in ("status", "total")):
        return Entry(student, None)
    if not (typed := cells.get("total")):
        raise HolecardError(f"{student} has no total in {where}. Type {_A_TOTAL}.")
    if "/" in typed or typed.isalpha():  # As a number, 15/20 would be less than one mark.
        raise HolecardError(f"{student} has {quoted(typed)} in {where}. Type {_A_TOTAL}.")
    total, most = (number(cells.get(x, ""), f"The {x!r} in {where}") for x in ("total", "out of"))
    if most <= 0 or total < 0:
        raise HolecardError(f"In {where}, {plain(total)} out of {plain(most)} is not a score.")
    return Entry(student, total / most, not (cells.get(NOT_FINAL) or UNMARKED in cells.values()))
