"""Credit for the lessons, from the progress files that students hand in."""

import json
from collections.abc import Iterable, Sequence
from fractions import Fraction

from holecard.classroom.formats import MALFORMED
from holecard.classroom.grade.inbox import File
from holecard.classroom.grade.senders import RECEIPT, named_by, sender_of
from holecard.classroom.roster.index import ClassIndex
from holecard.classroom.roster.roster import few
from holecard.classroom.roster.student import Student
from holecard.classroom.term.gradebooks import Scores
from holecard.errors import HolecardError, listed
from holecard.exercises import catalogue
from holecard.exercises.progress import Unusable, entries_in


def read_progress(
    files: Iterable[File], lessons: Sequence[int], students: Sequence[Student]
) -> list[Scores]:
    """Return the share of exercises mastered in all the lessons together, and then in each."""
    ids = {
        f"lesson {n:02}": {found.id for found in catalogue.in_lesson(n)}
        for n in lessons or catalogue.lessons()
    }
    if empty := [name for name in ids if not ids[name]]:
        raise HolecardError(f"There are no exercises for {listed(empty)}.")
    index, everyone, notes = ClassIndex(students), range(len(students)), []
    mastered: dict[int, set[str]] = {}
    unsure: set[int] = set()
    for file in (file for file in files if not RECEIPT.search(file.name)):
        fits = named_by(file.name, sender_of(file.name), index, None) or set()
        try:
            done = {id for id, x in entries_in(json.loads(file.content)).items() if x.mastered}
        except (*MALFORMED, Unusable):
            why = file.refusal or "It is not a progress file that this Holecard can read."
            notes.append(f"{file.name}: {why}")
            may_be_progress = file.refusal or file.name.lower().endswith(".json")
            unsure.update(fits or (everyone if may_be_progress else ()))
            continue
        if len(fits) == 1:
            mastered.setdefault(min(fits), set()).update(done)
        else:
            notes.append(f"{file.name}: Whose is it? Rename it to their id, or take it out.")
            unsure.update(fits or everyone)
    if lacking := [students[n] for n in everyone if n not in mastered]:
        notes.append(f"No progress file was found for {few(lacking, 10)}.")

    def shares(wanted: set[str]) -> list[Fraction | None]:
        return [Fraction(len(wanted & mastered.get(n, set())), len(wanted)) for n in everyone]

    together = Scores("lessons", shares(set().union(*ids.values())), unsure - set(mastered), notes)
    return [together, *(Scores(name, shares(ids[name]), set(), []) for name in ids)]
