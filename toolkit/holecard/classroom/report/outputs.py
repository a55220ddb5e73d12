"""The files that `grade` writes, all named after the gradebook."""

import io
import json
import zipfile
from pathlib import Path
from typing import NamedTuple, Self

from nbformat import v4

from holecard.classroom.grade.scoring import Grades
from holecard.classroom.naming import words
from holecard.classroom.report.gradebook import gradebook
from holecard.classroom.report.marking import marking_page
from holecard.classroom.report.page import is_our_page, page
from holecard.classroom.report.spreadsheet import spreadsheet
from holecard.classroom.report.summary import summary_page
from holecard.classroom.report.upload import homework_upload
from holecard.classroom.roster.roster import few
from holecard.classroom.roster.student import CANVAS, MOODLE
from holecard.errors import HolecardError
from holecard.files import write_bytes, write_text

_ENDINGS = ("summary.html", "marking.html", "feedback", "upload.csv", "feedback.zip")


class Outputs(NamedTuple):
    book: Path
    summary: Path
    marking: Path
    feedback: Path  # A folder.
    upload: Path
    feedback_zip: Path

    @classmethod
    def beside(cls, book: Path) -> Self:
        if book.suffix.lower() not in (".csv", ".xlsx"):
            raise HolecardError(f"--out must end in .csv or .xlsx, such as grades.csv, not {book}.")
        return cls(book, *(book.with_name(f"{book.stem}-{ending}") for ending in _ENDINGS))


def write_grades(grades: Grades, out: Outputs, home: Path) -> list[str]:
    """Write every file, take away what an earlier run left, and say what is where."""
    write_bytes(out.book, spreadsheet(gradebook(grades), out.book))
    write_text(out.summary, summary_page(grades, out.feedback.name))
    write_text(out.marking, marking_page(grades, home))
    for path in (out.feedback_zip, out.upload, *filter(is_our_page, out.feedback.glob("*.html"))):
        path.unlink(missing_ok=True)
    content, notes = homework_upload(grades)
    if content:
        write_bytes(out.upload, content)
    notes += _write_feedback(grades, out)
    upload = f"Grades for {MOODLE if grades.checked.worksheet else grades.key.site}"
    labels = ("Gradebook", "Summary", "Marking", "Feedback", upload, "Feedback for the site")
    written = ((label, path) for label, path in zip(labels, out, strict=True) if path.exists())
    return notes + [f"{label + ':':23} {path}" for label, path in written]


def _write_feedback(grades: Grades, out: Outputs) -> list[str]:
    """Write each page, and a zip of those that a site can hand back. Name any that it cannot."""
    files, left_out = {}, []
    for place, result in enumerate(grades.results):
        html = page("feedback.html", grades.key.title, grades=grades, result=result)
        write_text(out.feedback / f"{result.paper.file}.html", html)
        commented = any(score.judgement.comment for score in result.scores)
        if result.has_work or result.work.writing or commented:
            if file := _for_site(grades, place, html):
                files[file[0]] = file[1].encode(errors="replace")
            else:
                left_out.append(result.paper.student)
    if files:
        with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in files.items():
                archive.writestr(name, data)
        write_bytes(out.feedback_zip, content.getvalue())
    if left_out and (files or grades.key.site in (CANVAS, MOODLE)):
        return [
            f"The site has no notebook to attach feedback to for {few(left_out, 20)}. Send them "
            f"their pages from {out.feedback} yourself."
        ]
    return []


def _for_site(grades: Grades, place: int, html: str) -> tuple[str, str] | None:
    """Return the name and content of a feedback file that the site will give to this student."""
    result, checked = grades.results[place], grades.checked
    # The copy that was graded may have come another way, so any other of theirs will do.
    for sender in (x.sender for x in (result.work, *checked.copies.get(place, ())) if x.sender):
        if sender.participant:
            return f"{sender.who}_{sender.number}_assignsubmission_file_feedback.html", html
        # Canvas shows the file under the name of the student's own, so it must be a notebook too.
        if sender.site == CANVAS and sender.name.lower().endswith(".ipynb"):
            return sender.name, _as_notebook(html)
    if number := checked.participants.get(place):  # Moodle does not compare the name.
        name = " ".join(words(result.paper.student.name))
        return f"{name}_{number}_assignsubmission_file_feedback.html", html
    return None


def _as_notebook(html: str) -> str:
    """Return a notebook that shows the body of a page, as the output of its only cell."""
    body = html.partition("<main>")[2].rpartition("</main>")[0]
    output = v4.new_output("display_data", {"text/html": body})
    cell = v4.new_code_cell("# Your feedback is below. There is nothing to run.", outputs=[output])
    kernel = {"name": "python3", "display_name": "Python 3"}  # Or Jupyter would ask for one.
    return json.dumps(v4.new_notebook(cells=[cell], metadata={"kernelspec": kernel}))
