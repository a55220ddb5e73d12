"""What a student is shown of their recorded answers. None of it says whether they are right."""

from collections.abc import Sequence

from holecard.classroom.answers import LONGEST_TEXT, REASONING, Answers
from holecard.classroom.packet import Packet
from holecard.classroom.question_display import answer_text, lettered, verbatim
from holecard.errors import listed
from holecard.exercises.kinds.numeric import FIGURES, Numeric
from holecard.exercises.question import WRITE, Question
from holecard.exercises.reading.typed_answers import PERCENT
from holecard.exercises.verdict import Unclear, Untried
from holecard.exercises.writing.markup import to_text
from holecard.exercises.writing.wording import literal, percentage, plural
from holecard.palette import BLUE, GREY, ORANGE

Output = dict[str, str]
_NO_SPARE = "This folder is read-only, so save the notebook before you restart the kernel."
_TOO_LONG = f"Only the first {LONGEST_TEXT:,} characters of your reasoning will be read."
_NO_REASONING, _IN_THE_ANSWER = "none yet", "in the answer"


class Receipt:
    """What can be said of the answer that is recorded for one question."""

    def __init__(self, packet: Packet, answers: Answers, number: int) -> None:
        self.question, self.recorded = packet.questions[number - 1], answers.answer(number)
        self.text = answer_text(self.question, self.recorded)
        given = self.question.answers_in(self.recorded)
        self.parts = {x: (part, given[x]) for x, part in self.question.lettered.items()}
        words = len(answers.text(number, REASONING).split())
        self.reasoning = plural(words, "word") if words else _NO_REASONING
        if self.question.control == WRITE:
            self.reasoning = _IN_THE_ANSWER
        said = {letter: _doubt(*pair) or _reminder(*pair) for letter, pair in self.parts.items()}
        self.warnings = [lettered(letter, text) for letter, text in said.items() if text]
        if len(str(answers.get(number, REASONING))) > LONGEST_TEXT:
            self.warnings.append(_TOO_LONG)

    def line(self) -> Output:
        """Return the line under the question, for an editor with no plugin."""
        heading = f"Recorded: {self.text}" if self.recorded else "No answer yet."
        reasoning = "" if self.reasoning == _IN_THE_ANSWER else f"Reasoning: {self.reasoning}."
        colour = ORANGE if self.warnings else BLUE if self.recorded else GREY
        return _notice(heading, [self._read_as(), *self.warnings, reasoning], colour)

    def remarks(self) -> str:
        """Return HTML for beside the box, if there is anything that the box does not show."""
        taken = self._read_as()
        if isinstance(self.recorded, dict) and not self.warnings:
            taken = "Your function ran, and its results are recorded."
        notice = _notice("", [taken, *self.warnings], ORANGE if self.warnings else BLUE)
        return notice["text/html"] if taken or self.warnings else ""

    def _read_as(self) -> str:
        return to_text(self.question.read_back(self.recorded)) if self.recorded else ""


def answered(packet: Packet, answers: Answers) -> int:
    return sum(bool(answers.answer(number + 1)) for number in range(len(packet.titles)))


def opening(packet: Packet, answers: Answers, spare_kept: bool) -> Output:
    """Return the output at the top of the notebook."""
    given, count = answered(packet, answers), len(packet.titles)
    heading = f"Ready. {given} of {plural(count, 'answer')} recorded for {packet.student}."
    return _notice(heading, ["" if spare_kept else _NO_SPARE], GREY)


def summary(
    packet: Packet, answers: Answers, spare_kept: bool = True, unrun: Sequence[int] = ()
) -> Output:
    """Return the last cell's output: a row for each question, and what is left to do."""
    receipts = {n: Receipt(packet, answers, n) for n in range(1, len(packet.questions) + 1)}
    parts: dict[str, tuple[Question, object]] = {}
    rows = []
    for n, receipt in receipts.items():
        parts |= {f"{n}({x})" if x else str(n): pair for x, pair in receipt.parts.items()}
        answer = (receipt.text or "missing") + (" (your code needs running)" if n in unrun else "")
        title = f"{n} · {packet.titles[n - 1]}"
        rows.append([title, "\n".join([answer, *receipt.warnings]), receipt.reasoning])
    left = {
        "Code that needs running": [str(n) for n in receipts if n in unrun],
        "No answer": [name for name, (_, given) in parts.items() if not given],
        "Cannot be marked as typed": [name for name, pair in parts.items() if _doubt(*pair)],
        "May earn nothing as typed": [name for name, pair in parts.items() if _reminder(*pair)],
        "No reasoning": [str(n) for n in receipts if receipts[n].reasoning == _NO_REASONING],
    }
    to_do = [f"{what}: {listed(which, 'and')}." for what, which in left.items() if which]
    heading = "Before you hand in:" if to_do else "Every question has an answer and its reasoning."
    notice = _notice(heading, [*to_do, "" if spare_kept else _NO_SPARE], ORANGE if to_do else BLUE)
    return {
        "text/plain": "\n".join([*map(" | ".join, rows), notice["text/plain"]]),
        "text/html": _table(rows) + notice["text/html"],
    }


def _doubt(question: Question, recorded: object) -> str:
    """Say why this answer cannot be marked as it stands, if it cannot."""
    if isinstance(recorded, dict):
        problem = to_text(literal(str(recorded.get("problem") or "")))
        return problem and f"Your function failed. {problem}"
    try:
        question.record(recorded)
    except Untried:
        return "That is not an answer yet." if recorded else ""
    except Unclear as doubt:
        return to_text(str(doubt))
    return ""


def _reminder(question: Question, recorded: object) -> str:
    """Say what marking might object to, in the same words for a right answer and a wrong one."""
    if isinstance(question, Numeric) and recorded and not _doubt(question, recorded):
        typed = question.reading(str(recorded))
        if question.form == PERCENT and typed.bare and typed.value:
            return f"That is read as {percentage(typed.value)}. A percentage needs its % sign."
        if question.within is None and typed.figures is not None and typed.figures < FIGURES:
            return "Give three significant figures or, if that is exact, write “exactly” first."
    return ""


def _notice(heading: str, lines: list[str], colour: str) -> Output:
    lines = list(filter(None, lines))
    style = f"border-left:4px solid {colour};padding:2px 12px;margin:6px 0;max-width:760px"
    body = [f"<b>{verbatim(heading)}</b>"] * bool(heading) + list(map(verbatim, lines))
    return {
        "text/plain": "\n".join([heading, *lines]),
        "text/html": f'<div style="{style}">{"<br>".join(body)}</div>',
    }


def _table(rows: list[list[str]]) -> str:
    left = 'style="text-align:left;vertical-align:top"'
    head = "".join(f"<th {left}>{name}</th>" for name in ("Question", "Answer", "Reasoning"))
    body = "".join(
        f"<tr>{''.join(f'<td {left}>{verbatim(c)}</td>' for c in row)}</tr>" for row in rows
    )
    style = "margin:4px 0;font-size:13px;table-layout:auto"
    return f'<table style="{style}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>'
