"""Filling in the templates in pages/. Each page is one file, which needs no server or network."""

from pathlib import Path

from markupsafe import Markup

from holecard.classroom.grade.scoring import plain
from holecard.classroom.question_display import question_html, verbatim
from holecard.exercises.verdict import (
    CORRECT,
    FOLLOWED,
    PARTLY,
    PREDICTED,
    UNCLEAR,
    UNTRIED,
    WRITTEN,
    WRONG,
    Note,
)
from holecard.exercises.writing.markup import to_html
from holecard.exercises.writing.wording import plural
from holecard.templating import render

VERDICTS = {
    CORRECT: "✓ Right.",
    PREDICTED: "✓ Any guess counts.",
    FOLLOWED: "✓ Right method, which earns the mark.",
    PARTLY: "Partly right.",
    WRITTEN: "Marked by the instructor.",
    WRONG: "✗ Not right.",
    UNCLEAR: "Could not be marked.",
    UNTRIED: "No answer.",
}
_FOR_EVERY_PAGE = {
    "VERDICTS": VERDICTS,
    "Note": Note,
    "plain": plain,
    "plural": plural,
    "question_html": lambda *asked: Markup(question_html(*asked)),
    "markdown": lambda text: Markup(to_html(text)),
    "verbatim": lambda text: Markup(verbatim(text)),
}
_SIGN = b":root { color-scheme: light dark; --line:"  # How page.css has always begun.


def page(template: str, title: str, **values: object) -> str:
    """Return the page that a template in pages/ makes of these values."""
    return render(f"classroom/report/pages/{template}", title=title, **_FOR_EVERY_PAGE, **values)


def is_our_page(path: Path) -> bool:
    """Is this a page that Holecard wrote, and so one that grading again may delete?"""
    with path.open("rb") as file:
        return _SIGN in file.read(2_000)
