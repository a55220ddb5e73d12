"""Points, from the checked work, the policy and the instructor's own marks."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from holecard.classroom.grade.grading import Checked
from holecard.classroom.grade.lateness import Lateness, lateness
from holecard.classroom.grade.work import (
    BLANK,
    DAMAGED,
    DUPLICATE,
    EXCUSED,
    GRADED,
    IN_DOUBT,
    MISSING,
    Copy,
    Mark,
)
from holecard.classroom.key import Key, Paper
from holecard.classroom.marks import Judgement, Judgements
from holecard.classroom.policy import Policy
from holecard.classroom.roster.columns import NEEDS_GRADING, Column, points_in
from holecard.classroom.times import time_text
from holecard.exercises.writing.wording import plural

NOTHING = Fraction(0)
HIGHER_ON_SITE = "the site shows a higher mark"


class Score(NamedTuple):
    """The points for one exercise. `reasoning` is None while it waits to be marked.

    `unmarked` is what an explanation may yet add to `answer`.
    """

    automatic: Fraction
    answer: Fraction
    reasoning: Fraction | None
    judgement: Judgement
    unmarked: Fraction

    @property
    def is_waiting(self) -> bool:
        return self.reasoning is None or bool(self.unmarked)


@dataclass(frozen=True)
class Result:
    """One student's row. `unknown` says why the total may yet be wrong, if it may."""

    paper: Paper
    status: str
    work: Copy  # The copy that counts. It is empty if they handed nothing in.
    scores: list[Score]
    late: Lateness
    penalty: Fraction
    total: Fraction
    notes: list[str]
    unknown: str = ""

    @property
    def has_work(self) -> bool:
        """Are there answers, or has the instructor given any points, as for work on paper?"""
        given = ((each.judgement.answer, each.judgement.reasoning) for each in self.scores)
        return self.work.answered or any(points != (None, None) for points in given)


class Grades(NamedTuple):
    key: Key
    policy: Policy
    judgements: Judgements
    results: list[Result]
    checked: Checked
    column: Column  # The site's column, with the latest that is known of its maximum and marks.


def score(key: Key, checked: Checked, policy: Policy, judgements: Judgements) -> Grades:
    column = replace(key.column, maximum=key.column.maximum or policy.site_maximum)
    if sheet := checked.worksheet:
        rows = {key.papers[n].code: sheet.rows[x] for n, x in checked.participants.items()}
        shown = {code: row[sheet.grade].strip("- ") for code, row in rows.items()}
        column = Column(maximum=sheet.maximum, shown=shown)
    grades = Grades(key, policy, judgements, [], checked, column)
    for place, paper in enumerate(key.papers):
        result = _best(paper, checked.copies.get(place, []), grades)
        grades.results.append(_judged(result, place, grades))
    return grades


def _best(paper: Paper, copies: list[Copy], grades: Grades) -> Result:
    """Score the latest of a student's copies, unless one that was less late earns more."""
    faulty = [copy for copy in copies if copy.fault]
    answered = [copy for copy in copies if copy.answered]
    readable = answered or [copy for copy in copies if not copy.fault]
    scored = (_result(paper, copy, grades) for copy in sorted(readable or [Copy()], key=_recency))
    by_lateness = {result.late.days: result for result in scored}
    best = max(by_lateness.values(), key=lambda x: (_at_best(x, grades.policy), -x.late.days))
    work = best.work
    status, notes = GRADED, [*map(str, faulty), *work.notes]
    if not readable:
        status = faulty[0].fault if faulty else MISSING
        notes += ["Ask for it again."] * (status == DAMAGED)
    elif not answered:
        status = BLANK
        lacks = (
            "has writing in a cell, but none in the boxes" if work.writing else "holds no answers"
        )
        notes.append(f"{work.file} {lacks}.")
    elif others := [other.file for other in answered if other is not work]:
        status = DUPLICATE
        notes.append(f"Graded {work.file}. Also found: {', '.join(others)}.")
    return replace(best, status=status, notes=notes + best.notes)


def _at_best(result: Result, policy: Policy) -> Fraction:
    """Writing that is not marked yet may earn full points."""
    pairs = zip(policy.reasoning, result.scores, strict=True)
    waiting = sum(each.unmarked + most * (each.reasoning is None) for most, each in pairs)
    return result.total + waiting * max(NOTHING, 1 - policy.penalty * result.late.days)


def _recency(copy: Copy) -> tuple[float, bool, str]:
    """Of two copies with the same answers, the one that the student sent themselves comes last."""
    return copy.latest, not copy.sender or bool(copy.sender.name), copy.writing


def _judged(result: Result, place: int, grades: Grades) -> Result:
    """Say whether a student is excused, and whether their total is known."""
    work, column, doubts = result.work, grades.column, grades.checked.doubts
    shown = column.shown.get(result.paper.code, "")
    if result.paper.code in grades.policy.excused or shown.upper() == "EX":
        return replace(result, status=EXCUSED)
    # A student's own work stands even if someone else handed in a copy of it.
    if files := [
        copy.file
        for copy, claim in doubts
        if (place in (claim.by_name or ()) and (copy.answered or not result.has_work))
        or (place in (claim.by_content or ()) and not result.has_work)
    ]:
        notes = [f"Is {files[0]} theirs?", *result.notes]
        return replace(result, status=IN_DOUBT, notes=notes, unknown="a file is in doubt")
    unknown = ""
    if any(score.reasoning is None for score in result.scores):
        unknown = "reasoning is not marked yet"
    elif any(score.unmarked for score in result.scores):
        unknown = "an explanation is not marked yet"
    elif result.late.unread and grades.policy.penalty:
        unknown = "the time of handing in is not clear"
    elif result.has_work:
        earned = rounded(
            result.total * (column.maximum or grades.policy.out_of) / grades.policy.out_of
        )
        if (points_in(shown) or 0) > earned:  # It may be from an earlier copy, or raised by hand.
            unknown = HIGHER_ON_SITE
    elif work.writing or any(copy.fault for copy in grades.checked.copies.get(place, ())):
        unknown = "their file could not be graded"
    elif shown == NEEDS_GRADING:
        unknown = "no work was found, but the site has some that needs grading"
    elif shown and points_in(shown) != 0:
        unknown = "no work was found, but the site shows a mark"
    elif any(not claim.by_name for _, claim in doubts):
        unknown = "no work was found, but a file in doubt may be theirs"
    return replace(result, unknown=unknown)


def rounded(points: Fraction) -> Fraction:
    """Round to hundredths, with a half rounded up."""
    return Fraction(math.floor(points * 100 + Fraction(1, 2)), 100)


def plain(points: Fraction) -> int | float:
    """Return points as a gradebook shows them: 7 or 6.25."""
    return int(points) if points.denominator == 1 else float(points)


def _result(paper: Paper, work: Copy, grades: Grades) -> Result:
    """Score one copy."""
    policy, scores = grades.policy, []
    notes: list[str] = []
    for place, id in enumerate(grades.key.exercises):
        judgement = grades.judgements.get((paper.code, id), Judgement())
        scores.append(_score(work, place, policy, judgement))
        notes += judgement.notes(id, work.seen(place))
    earned = sum((each.answer + (each.reasoning or 0) for each in scores), NOTHING)
    late = lateness(work, paper.code, policy)
    penalty = rounded(earned * min(Fraction(1), policy.penalty * late.days))
    if late.days:
        notes.append(f"{plural(late.days, 'day')} late, going by {late.source}.")
    if late.unread:
        notes.append(
            f"It is not clear which day the site means by {late.unread[:100]!r}. Write it as in "
            "2027-01-15 23:59 in the worksheet, or as in 15 Jan 2027 1159 PM in the file's name."
        )
    if late.excused:
        until = time_text(policy.extensions[paper.code])
        notes.append(f"An extension to {until} excused {plural(late.excused, 'day')} of lateness.")
    return Result(paper, GRADED, work, scores, late, penalty, earned - penalty, notes)


def _score(work: Copy, place: int, policy: Policy, judgement: Judgement) -> Score:
    points, most = policy.points[place], policy.reasoning[place]
    mark = work.marks[place] if work.marks else None
    automatic = _automatic(mark, points, policy.partial) if mark else NOTHING
    answer, unmarked = automatic, NOTHING
    if judgement.answer is not None:
        answer = rounded(points * Fraction(judgement.answer))
    elif mark and (to_read := work.explanations(place)):
        written = Fraction(len(to_read), len(mark.parts))
        made = Fraction(judgement.explanation or 0)
        answer = rounded(points * (mark.verdict.share + written * made))
        unmarked = points * written if judgement.explanation is None else NOTHING
    waiting = most and mark and (mark.has_reasoning or work.writing)
    reasoning = rounded(most * Fraction(judgement.reasoning or 0))
    unsettled = judgement.disputed or (waiting and judgement.reasoning is None)
    return Score(automatic, answer, None if unsettled else reasoning, judgement, unmarked)


def _automatic(mark: Mark, points: Fraction, partial: bool) -> Fraction:
    if partial and mark.passed and 2 * mark.passed > (cases := len(mark.question.answer)):
        return Fraction(math.floor(100 * points * mark.passed / cases), 100)  # Never full marks.
    return rounded(points * mark.verdict.share)
