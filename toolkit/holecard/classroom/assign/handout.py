"""A student's notebook, or the one that a whole class shares."""

import re
import textwrap
from typing import Any

from holecard.classroom.formats import digest
from holecard.classroom.key import Key, Paper
from holecard.classroom.packet import VERSION, Packet
from holecard.classroom.question_display import question_still
from holecard.classroom.roster.student import Student
from holecard.exercises.kinds.estimate import Estimate
from holecard.exercises.kinds.function import Function
from holecard.exercises.question import Question
from holecard.widgets.still import still_note

Cell = dict[str, Any]

_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}
_SETUP = '''\
# Run this cell first.
from holecard import Homework

homework = Homework("""
{rows}
""")'''
_START = """\
1. Press **Start this homework**, and a box appears under each question. If there is no button, \
run all the cells.
2. Give your answer in the box, and your reasoning in a sentence or two. Write an exact fraction, \
or at least three significant figures.
3. Check the list at the end, and hand in this one file.

The questions are drawn for you, so work in your own copy. {feedback} To answer question 1 in \
Python, add the cell `homework.answer(1, ...)`, with your answer in place of the dots."""
_ID_CELL = """\
my_id = ""  # Type your {what} between the quotation marks.

# Check it: another id gets other questions. If you change it, run this cell again.
homework = homework.for_id(my_id)"""
_UNSEEN = "Your question will appear here, once you have typed your id above."
_FEEDBACK = {
    True: "You can check each answer as often as you like: the last one counts.",
    False: "Answers are marked after you hand in.",
}
_FINISH = """\
## Hand in

When each answer says **✓ Saved**, this file is ready. On a website, get it with **Download to \
hand in** or **File ▸ Download**. In an editor where the boxes never say that they are saved, save \
the file yourself and do not clear its outputs."""


def handout(key: Key, paper: Paper) -> dict[str, Any]:
    """Return one student's notebook, as JSON."""
    packet = _packet(key, paper.code, str(paper.student), key.asked(paper))
    opening = _opening(key, f"For {_literal(packet.student)}", packet)
    label = {"paper": paper.code, "student": digest(paper.student.identity)}
    return _notebook(key, opening + _questions(packet), label)


def class_handout(key: Key) -> dict[str, Any]:
    """Return the class's notebook. It holds the pool of variants, and nothing from the roster."""
    pool = [draw.questions for draw in key.pool]
    packet = _packet(key, key.code, "", key.questions)._replace(pool=pool)
    what = _what_to_type([paper.student for paper in key.papers])
    opening = _opening(key, f"**First, type your {what} in the cell below.** Then:", packet)
    opening.append(_cell("code", _ID_CELL.format(what=what), editable=True))
    return _notebook(key, opening + _questions(packet), {"class": key.code})


def _what_to_type(students: list[Student]) -> str:
    if all(student.id for student in students):
        return "student id"
    return "email address" if all(student.email for student in students) else "full name"


def _packet(key: Key, code: str, student: str, questions: list[Question]) -> Packet:
    feedback = key.request.feedback
    shown = [each.without_help() if feedback else each.without_answer() for each in questions]
    return Packet(code, student, feedback, list(key.exercises.values()), shown)


def _opening(key: Key, first: str, packet: Packet) -> list[Cell]:
    packed = packet.packed()
    rows = "\n".join(packed[start : start + 96] for start in range(0, len(packed), 96))
    start = _START.format(feedback=_FEEDBACK[packet.feedback])
    return [
        _cell("markdown", f"# {_literal(key.title)}\n\n{first}\n\n{start}"),
        _cell("code", _SETUP.format(rows=rows), jupyter={"source_hidden": True}),
    ]


def _questions(packet: Packet) -> list[Cell]:
    """A student's own notebook is like a class's whose pool has one draw."""
    cells, draws = [], packet.pool or [range(len(packet.questions))]
    for place, title in enumerate(packet.titles):
        number, variants = place + 1, [packet.questions[draw[place]] for draw in draws]
        if packet.pool:
            preview = _output(_UNSEEN, f"<p>{_UNSEEN}</p>{still_note()}")
        else:
            preview = _output(repr(variants[0]), question_still(variants[0], number))
        cells.append(_cell("markdown", f"## {number} · {_literal(title)}"))
        cells.append(_cell("code", f"homework.question({number})") | {"outputs": [preview]})
        if starter := _common_starter(number, variants):
            cells.append(_cell("code", starter, editable=True))
    return [*cells, _cell("markdown", _FINISH), _cell("code", "homework.summary()")]


def _notebook(key: Key, cells: list[Cell], label: dict[str, str]) -> dict[str, Any]:
    ours = {"version": VERSION, "title": key.title, **label}
    return {
        "cells": [cell | {"id": f"cell-{place}"} for place, cell in enumerate(cells)],
        "metadata": {"kernelspec": _KERNEL, "language_info": {"name": "python"}, "holecard": ours},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _cell(kind: str, source: str, **metadata: object) -> dict[str, Any]:
    metadata = {"deletable": False, "editable": False, **metadata}
    cell = {"cell_type": kind, "metadata": metadata, "source": source.splitlines(keepends=True)}
    return cell | ({"execution_count": None, "outputs": []} if kind == "code" else {})


def _output(text: str, html: str) -> dict[str, Any]:
    """Return a stored output, which can be read before anything is run."""
    data = {"text/plain": text, "text/html": html}
    return {"output_type": "display_data", "metadata": {}, "data": data}


def _common_starter(number: int, variants: list[Question]) -> str:
    """Return a starter cell that suits every variant. It shows a sample call only if all do."""
    first, *others = dict.fromkeys(_starter(number, each) for each in variants)
    return re.sub(r"\A#.*\n", "", first) if others else first


def _starter(number: int, question: Question) -> str:
    if isinstance(question, Function):
        name = question.name if question.name.isidentifier() else "my_function"
        heading = f"def {name}({', '.join(question.parameters)}):"
        call = textwrap.shorten(", ".join(map(repr, question.cases[0])), 200, placeholder=" ...")
        heading = f"# One of the calls that will be tried: {name}({call})\n{heading}"
        return f"{heading}\n    ...\n\n\nhomework.answer({number}, {name})"
    if isinstance(question, Estimate):
        return (
            f"estimate = ...  # Write your simulation here.\n\nhomework.answer({number}, estimate)"
        )
    return ""


def _literal(text: str) -> str:
    """Escape text so that neither Markdown nor MathJax acts on it."""
    coded = re.sub(r"[^\w ,']|_", lambda match: f"&#{ord(match[0])};", text)
    return re.sub("&#(36|92);", r"<span>\g<0></span>", coded)
