"""The page in which an instructor marks reasoning. Its script is pages/marking.js."""

from pathlib import Path
from typing import Any

from holecard.classroom.answers import LONGEST_TEXT
from holecard.classroom.formats import digest
from holecard.classroom.grade.scoring import Grades, Result, plain
from holecard.classroom.grade.work import Mark, Part
from holecard.classroom.marks import FORMAT, MARKS, VERSION
from holecard.classroom.question_display import lettered, question_html
from holecard.classroom.report.page import VERDICTS, page
from holecard.exercises.kinds.estimate import Estimate
from holecard.exercises.kinds.explain import Explain
from holecard.exercises.writing.markup import to_html, to_text
from holecard.widgets.scripts import one_module

_NO_CODE = "There is no record of any code giving this estimate."


def marking_page(grades: Grades, home: Path) -> str:
    """`home` is the key's folder, where the saved file belongs."""
    script = one_module(Path(__file__).parent / "pages" / "marking.js")
    title = f"{grades.key.title}: marking"
    return page("marking.html", title, data=_data(grades), script=script, folder=home.resolve())


def _data(grades: Grades) -> dict[str, Any]:
    """Return the page's data, as the types at the top of marking.js describe it."""
    key, policy = grades.key, grades.policy
    places = {id(question): place for place, question in enumerate(key.questions)}
    worth = zip(key.exercises.items(), policy.points, policy.reasoning, strict=True)
    return {
        "heading": {"format": FORMAT, "version": VERSION, "title": key.title},
        "file": MARKS,
        "homework": digest(key.title, key.papers[0].code),
        "exercises": [
            {"id": id, "title": title, "answer": plain(points), "reasoning": plain(reasoning)}
            for (id, title), points, reasoning in worth
        ],
        "questions": [[question_html(q), to_html(q.solution().words)] for q in key.questions],
        "students": [_student(result, places) for result in grades.results],
        "marks": [
            {"paper": result.paper.code, "exercise": id, **entry._asdict()}
            for result in grades.results
            for id, score in zip(key.exercises, result.scores, strict=True)
            for entry in score.judgement.entries
        ],
    }


def _student(result: Result, places: dict[int, int]) -> dict[str, Any]:
    work, shown = result.work, []
    for place, score in enumerate(result.scores):
        mark = work.marks[place] if work.marks else None
        texts = _texts(mark) if mark else {"verdict": f"Nothing ({result.status})."}
        shown.append(
            {
                "question": places[id(mark.question)] if mark else result.paper.questions[place],
                "automatic": plain(score.automatic),
                "seen": work.seen(place),
                "written": bool(mark and (mark.has_reasoning or work.writing)),
                "points": _points(work.explanations(place)),
                "texts": texts | {"writing": work.writing},
            }
        )
    return {"paper": result.paper.code, "name": str(result.paper.student), "work": shown}


def _points(explanations: list[Part]) -> list[str]:
    """Return the points to look for in these explanations."""
    return [
        lettered(letter, to_text(point))
        for letter, question, *_ in explanations
        if isinstance(question, Explain)
        for point in question.points
    ]


def _texts(mark: Mark) -> dict[str, str]:
    """Return a student's own words and code, by the id of the element that shows each."""
    ran = "\n\n".join(mark.code) or mark.source
    others = "\n\n".join(cell for cell in mark.cells if cell not in ran)
    unexplained = isinstance(mark.question, Estimate) and mark.answer and not ran
    written = [lettered(each.letter, each.answer) for each in mark.parts if each.verdict.unmarked]
    marked = [
        lettered(each.letter, f"{each.answer} {VERDICTS[each.verdict.status]}".strip())
        for each in mark.parts
        if not each.verdict.unmarked
    ]
    lone = bool(marked) and not mark.parts[0].letter
    return {
        "answer": mark.answer if lone else "",
        "verdict": VERDICTS[mark.verdict.status] if lone else "\n".join(marked),
        "explanation": "\n\n".join(written),
        "reasoning": mark.reasoning or ("" if written else "No reasoning."),
        "code": ran[:LONGEST_TEXT],
        "other-code": others[:LONGEST_TEXT],
        "no-code": _NO_CODE if unexplained else "",
    }
