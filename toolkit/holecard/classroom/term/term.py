"""A term's totals: weights, dropped homeworks and excusals."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from statistics import mode

from holecard.amounts import number
from holecard.classroom.grade.scoring import plain, rounded
from holecard.classroom.grade.work import EXCUSED
from holecard.classroom.report.gradebook import NOT_FINAL
from holecard.classroom.report.spreadsheet import Row
from holecard.classroom.report.upload import Total
from holecard.classroom.roster.student import Student
from holecard.classroom.term.gradebooks import Scores
from holecard.errors import HolecardError, listed, quoted
from holecard.exercises.writing.wording import plural
from holecard.svg.tables import percent

TITLE = "Holecard term"


class Term:
    """`weights`, `drop` and `among` are the command's options, as they were typed."""

    def __init__(
        self,
        homeworks: list[Scores],
        lessons: list[Scores],
        weights: str,
        drop: int,
        among: Sequence[str],
    ) -> None:
        self.homeworks, self.columns, self.drop = homeworks, homeworks + lessons, drop
        self.weights = _weights(weights, len(homeworks), bool(lessons))
        self.weight_of = {x.name: each for x, each in zip(homeworks, self.weights, strict=False)}
        self.droppable = _droppable(self.weight_of, drop, among)
        shares = [percent(weight / sum(self.weights)) for weight in self.weights]
        said = (f"{each.name} {share}" for each, share in zip(self.columns, shares, strict=False))
        self.notes = [note for each in self.columns for note in each.notes]
        self.notes.append(f"Weights: {listed(said, 'and')}.")

    def total(self, student: int) -> tuple[Fraction | None, list[str]]:
        """Return a student's share of full marks, and the homeworks that were dropped."""
        shares = {each.name: each.shares[student] for each in self.homeworks}
        ranked = sorted((share, x) for x in self.droppable if (share := shares[x]) is not None)
        dropped = [name for _, name in ranked[: min(self.drop, len(ranked) - 1)]]
        shares |= dict.fromkeys(dropped, None)
        # The weight of a dropped or excused homework goes to the rest of its kind: the droppable
        # ones, or else those of equal weight. Only if there are none does it go to all the other
        # homeworks. So the weight of the lessons never changes.
        alike = ([x for x in shares if self.weight_of[x] == each] for each in set(self.weights))
        for kind in (self.droppable, *alike, list(shares)):
            mean = _mean((shares[x], self.weight_of[x]) for x in kind)
            shares |= {x: mean for x in kind if shares[x] is None}
        lessons = [each.shares[student] for each in self.columns[len(shares) :]]
        return _mean(zip([*shares.values(), *lessons], self.weights, strict=False)), dropped

    def gradebook(self, students: Sequence[Student]) -> tuple[list[Row], list[Total]]:
        """Return the term's rows, in which every score is a percentage, and its totals."""
        names = (each.name for each in self.columns)
        rows: list[Row] = [["name", "id", "email", "total", "out of", *names, "dropped", NOT_FINAL]]
        totals, counted = [], self.columns[: len(self.weights)]
        for place, student in enumerate(students):
            total, dropped = self.total(place)
            unsure = ", ".join(each.name for each in counted if place in each.unsure)
            scores = (_percent(each.shares[place]) for each in self.columns)
            who = student.name, student.id, student.email
            rows.append([*who, _percent(total), 100, *scores, ", ".join(dropped), unsure])
            why_not = EXCUSED if total is None else unsure and f"not final in {unsure}"
            totals.append(Total(student, total or Fraction(0), why_not))
        return rows, totals


def _weights(typed: str, count: int, has_lessons: bool) -> list[Fraction]:
    """Homeworks count equally, and lessons not at all, unless weights were typed."""
    weights = [number(x, "A weight") for x in re.findall(r"[^\s,;%]+", typed) or "1" * count]
    if not count <= len(weights) <= count + has_lessons or min(weights) <= 0:
        raise HolecardError(
            f"--weights takes a number above 0 for each of {plural(count, 'gradebook')}, and "
            f"with --progress may take one more for the lessons, not {quoted(typed)}."
        )
    return weights


def _droppable(weights: dict[str, Fraction], drop: int, among: Sequence[str]) -> list[str]:
    """Return the names of the homeworks that may be dropped, which must weigh the same."""
    typed = [part.strip() for part in ",".join(among).split(",") if part.strip()]
    if typed and not drop:
        raise HolecardError("--drop-among drops nothing without --drop. Give both, or neither.")
    if unknown := [quoted(name) for name in typed if name not in weights]:
        known = listed(weights, "and")
        raise HolecardError(f"--drop-among takes some of {known}, not {listed(unknown)}.")
    names = [name for name in weights if name in typed or not typed]
    usual = mode(weights[name] for name in names)
    if drop and (alike := [name for name in names if weights[name] == usual]) != names:
        raise HolecardError(
            "These gradebooks have different weights, so it is not clear which may be dropped. "
            f"Name some that weigh the same, as in --drop-among {','.join(alike)}"
        )
    if drop >= len(names):
        raise HolecardError(f"--drop {drop} would leave no homework of its kind. Drop fewer.")
    return names if drop else []


def _mean(weighted: Iterable[tuple[Fraction | None, Fraction]]) -> Fraction | None:
    """Return the weighted mean of the shares that are not excused, if there are any."""
    counted = [(share, weight) for share, weight in weighted if share is not None]
    earned = sum((share * weight for share, weight in counted), Fraction(0))
    return earned / sum(weight for _, weight in counted) if counted else None


def _percent(share: Fraction | None) -> float | str:
    return EXCUSED if share is None else plain(rounded(100 * share))
