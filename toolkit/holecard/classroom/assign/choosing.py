"""Which exercises and practice problems an instructor's options ask for."""

from collections.abc import Iterable, Iterator
from random import Random

from holecard.classroom.key import Request
from holecard.errors import HolecardError, listed
from holecard.exercises import catalogue
from holecard.exercises.catalogue import Definition
from holecard.exercises.kinds.prediction import Prediction
from holecard.exercises.practice.balance import balanced
from holecard.exercises.practice.choosing import lesson_of
from holecard.exercises.topics import find_topic, topics
from holecard.exercises.writing.wording import plural

MOST_EXERCISES = 200


def chosen(request: Request) -> list[Definition]:
    """Return what was asked for, in order. The request's seed picks among the problems that fit."""
    named = [catalogue.find(id) for id in request.exercises]
    if request.from_the_bank:
        picked = _problems(request, named)
    else:
        found = exercises_in(request.lessons)
        # Any guess will do for a prediction, so it is not worth a mark.
        picked = [each for each in found if not isinstance(each.variant().question, Prediction)]
    if not 0 < len(both := list(dict.fromkeys(picked + named))) <= MOST_EXERCISES:
        raise HolecardError(
            f"Pick 1 to {MOST_EXERCISES} exercises, with --lessons 3,4, --topics bayes or "
            "--exercises ten-value. `holecard exercises` lists them."
        )
    return both


def exercises_in(lessons: list[int]) -> list[Definition]:
    _check_lessons(lessons)
    return [each for lesson in lessons for each in catalogue.in_lesson(lesson)]


def problems_that_fit(request: Request) -> list[Definition]:
    """Return the practice problems of the request's topics, levels and lessons, by topic."""
    _check_lessons(request.lessons)
    wanted = [find_topic(name) for name in request.topics] or topics()
    problems = [each for topic in wanted for each in catalogue.in_topic(topic)]
    levelled = [each for each in problems if not request.level or each.level in request.level]
    fit = [each for each in levelled if not request.lessons or lesson_of(each) in request.lessons]
    for topic in wanted if request.topics else ():
        if all(each.topic != topic for each in fit):
            raise HolecardError(
                f"No problem on {topic.name} fits{_limits(request)}. "
                f"`holecard exercises --topics {topic.name}` shows each one's level and lesson."
            )
    if not fit:
        raise HolecardError(f"No practice problem fits{_limits(request)}. Allow more lessons.")
    return fit


def lessons_needed(ids: Iterable[str]) -> Iterator[str]:
    """Yield a note on the lessons that teach any practice problems among these."""
    if needed := {lesson for id in ids if (lesson := lesson_of(catalogue.find(id))) is not None}:
        yield f"The problems are taught in {lessons_named(sorted(needed))}."


def heading(request: Request, kind: str) -> str:
    """Return a title such as "Homework on lessons 3 and 4", for want of the instructor's own."""
    if 0 < len(request.topics) <= 3:
        return f"{kind} on {listed((name.replace('-', ' ') for name in request.topics), 'and')}"
    return f"{kind} on {lessons_named(request.lessons)}" if request.lessons else kind


def lessons_named(lessons: list[int]) -> str:
    return f"lesson{'s' * (len(lessons) > 1)} {listed(lessons, 'and')}"


def _problems(request: Request, named: list[Definition]) -> list[Definition]:
    """Those that were named count towards the number of questions."""
    fit = [each for each in problems_that_fit(request) if each not in named]
    named_count = len(set(named))
    wanted = request.questions - named_count if request.questions else len(fit)
    if wanted < 0:
        raise HolecardError(
            f"You named {plural(named_count, 'exercise')}, which is more than "
            f"--questions {request.questions}. They count towards that number, so raise it."
        )
    if wanted > len(fit):
        raise HolecardError(
            f"You asked for {request.questions} questions, but these options give only "
            f"{len(fit) + named_count}. Ask for fewer, or allow more topics, levels or lessons."
        )
    return balanced(fit, wanted, Random(request.seed))


def _limits(request: Request) -> str:
    levels = f"level {listed(request.level)}" if request.level else ""
    lessons = lessons_named(request.lessons) if request.lessons else ""
    return " and".join(f" {limit}" for limit in (levels, lessons) if limit)


def _check_lessons(lessons: list[int]) -> None:
    if lacking := [lesson for lesson in lessons if lesson not in catalogue.lessons()]:
        known = listed(catalogue.lessons(), "and")
        raise HolecardError(
            f"There are no exercises for lesson {lacking[0]}. There are for {known}."
        )
