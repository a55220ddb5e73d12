"""The exercises and practice problems, for an instructor to choose from."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from holecard.classroom.assign.choosing import exercises_in, problems_that_fit
from holecard.classroom.key import Request
from holecard.classroom.report.page import page
from holecard.classroom.report.spreadsheet import Row, exact_csv
from holecard.errors import HolecardError
from holecard.exercises import catalogue
from holecard.exercises.catalogue import Definition
from holecard.exercises.topics import Topic
from holecard.files import write_text

COLUMNS = ("id", "lesson", "kind", "topic", "level", "title")
_TITLE = "Practice problems and solutions"


def on_offer(request: Request) -> list[Definition]:
    """Return all that `assign` could set with these options, or everything if there are none."""
    if request.from_the_bank:
        return problems_that_fit(request)
    if request.lessons:
        return exercises_in(request.lessons)
    return catalogue.everything() + problems_that_fit(request)


def as_lines(definitions: list[Definition]) -> Iterator[str]:
    """Yield a line for each, which begins with the lesson that teaches it."""
    for topic, group in _by_topic(definitions).items():
        if topic:
            yield from ("", f"--topics {topic.name}: {topic.title}")
        for found in group:
            number = found.taught_in.lesson if found.taught_in else found.lesson
            lesson = "--" if number is None else f"{number:02}"
            kind = found.variant().question.kind + ("" if found.varied else ", fixed")
            if topic:
                yield f"{lesson}  {found.id:46} level {found.level}  {kind:8} {found.title}"
            else:
                yield f"{lesson}  {found.id:30} {kind:18} {found.title}"


def as_csv(definitions: list[Definition]) -> str:
    rows: list[Row] = [COLUMNS]
    for found in definitions:
        kind, topic = found.variant().question.kind, found.topic.name if found.topic else ""
        rows.append([found.id, _lesson(found), kind, topic, found.level or "", found.title])
    return exact_csv(rows, line_end="\n")


def write_solutions(request: Request, path: Path) -> None:
    """Write one page with a practice version of each problem, and its solution."""
    if path.suffix.lower() != ".html":
        raise HolecardError(f"--solutions takes a name such as problems.html, not {path.name}.")
    if path.exists() and f"<title>{_TITLE}<".encode() not in path.read_bytes():
        raise HolecardError(f"{path} is some other page. Choose another name.")
    write_text(path, page("problems.html", _TITLE, topics=_by_topic(problems_that_fit(request))))


def _lesson(found: Definition) -> int | str:
    """The primer and the reviews have no number, and go by their notebooks' names."""
    if found.topic:
        return ""
    return (found.package or "").replace("_", "-") if found.lesson is None else found.lesson


def _by_topic(definitions: list[Definition]) -> dict[Topic | None, list[Definition]]:
    return {topic: list(group) for topic, group in groupby(definitions, lambda x: x.topic)}
