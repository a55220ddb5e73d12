"""What a kernel knows of one homework notebook: its answers, and the outputs that show them.

Answers live in the notebook's metadata, where our JupyterLab plugin puts them. The kernel holds a
copy, so that it can comment on them. For editors with no plugin, each question also has a receipt:
an output that shows the answer and holds it as JSON. The plugin finds a code cell's answer there.
"""

from collections.abc import Set
from functools import cache
from pathlib import Path
from threading import RLock
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display, update_display

from holecard.classroom.answers import MIME, Answers
from holecard.classroom.packet import unpacked
from holecard.classroom.student import receipts
from holecard.classroom.student.boxes import SUMMARY, Boxes
from holecard.classroom.student.recovery import keep_spare, recover
from holecard.exercises.verdict import Note

OPENING = -1  # The receipt at the top. The others go by their question's number, or SUMMARY.
WAITING = Note("Waiting for your id.", "Type it in the cell near the top.")
_RELOADED = (
    "This page was reloaded, so that change is not in the notebook yet. "
    "Nothing is lost: run all the cells before you save."
)


class Session:
    """`handed_out` is the notebook's own packet, and `packet` the questions that it now shows."""

    def __init__(self, packed: str, folder: Path) -> None:
        self.packet = self.handed_out = unpacked(packed)
        self.answers = Answers(self.packet.code)
        self._folder, self._papers = folder, {self.packet.code: self.answers}
        self._lock = RLock()  # Typing can arrive on another thread while a cell runs.
        self._plugin = self._spare_kept = True  # Until a page says otherwise.
        self._boxes: dict[int, Boxes] = {}
        self._checked: dict[int, object] = {}  # The answer that Check was last pressed on.
        self._shown_in: dict[int, str] = {}  # The browser tab that each receipt was sent to.
        recover(folder, self.packet.code, self._papers)

    @property
    def waiting(self) -> bool:
        """Is this a whole class's notebook in which no id has been entered?"""
        return bool(self.packet.pool)

    def turn_to(self, id: str) -> list[tuple[str, int]]:
        """Show this id's questions and answers in every output.

        Return each other id that has work, with its number of answers, the last shown first.
        """
        with self._lock:
            before, self.packet = self.packet.code, self.handed_out.for_id(id)
            self.answers = self._papers.setdefault(self.packet.code, Answers(self.packet.code))
            papers = sorted(self._papers.values(), key=lambda each: -each.shown_at)
            self.answers.sign(id, after=papers[0].shown_at)
            if self.packet.code != before:
                self._checked.clear()
                for number in list(self._boxes):
                    update_display(self._asking(number), display_id=self._id(number, "boxes"))
                self._changed(set(self._shown_in))
            return [
                (each.id, receipts.answered(self.packet, each))
                for each in papers
                if each is not self.answers
                and each.latest
                and each.paper == self.handed_out.for_id(each.id).code
            ]

    def show(self, number: int) -> None:
        """Display a question's boxes or the summary, and its receipt."""
        with self._lock:
            if number not in self._boxes:
                self._boxes[number] = Boxes(number, self._heard)
            self._shown_in[number] = _browser_tab()
            shown = WAITING if self.waiting else self._asking(number)
            display(shown, display_id=self._id(number, "boxes"))
            self.show_receipt(number)

    def show_receipt(self, number: int) -> None:
        self._shown_in[number] = _browser_tab()
        display(self._receipt(number), raw=True, display_id=self._id(number))

    def record(self, number: int, recorded: object, code: list[str], source: str) -> Any:
        """Record an answer that code gave, and return the answer that now counts."""
        with self._lock:
            self.answers.from_code(number, recorded, code, source)
            self._changed({number})
            self.show_receipt(number)
            return self.answers.answer(number)

    def _asking(self, number: int) -> Boxes:
        self._boxes[number].ask(self.packet)
        self._reply(number)
        return self._boxes[number]

    def _heard(self, number: int, message: dict[str, Any]) -> None:
        """Take a page's answers, and always reply, since it takes silence for a dead kernel."""
        with self._lock:
            self._plugin = message["kept"]
            changed = self.answers.merge(message["record"])
            if message["check"] and self.packet.feedback:
                self._checked[number] = self.answers.answer(number)
            self._boxes[number].unrun = message["unrun"]
            self._changed(changed)
            self._reply(number)

    def _changed(self, numbers: Set[int]) -> None:
        """Bring every view of these questions up to date."""
        if not self._plugin:
            kept, self._spare_kept = self._spare_kept, keep_spare(self._folder, self.answers)
            numbers = numbers | ({SUMMARY} if kept != self._spare_kept else set())
        for number in {*numbers, OPENING, SUMMARY} if numbers else ():
            if number in self._boxes:
                self._reply(number)
            if number in self._shown_in:
                update_display(self._receipt(number), raw=True, display_id=self._id(number))

    def _reply(self, number: int) -> None:
        packet, answers, boxes, verdict = self.packet, self.answers, self._boxes[number], ""
        if number == SUMMARY:
            record = answers.record()
            note = receipts.summary(packet, answers, unrun=boxes.unrun)["text/html"]
        else:
            record = answers.record(number)
            note = receipts.Receipt(packet, answers, number).remarks()
            if (number, given := answers.answer(number)) in self._checked.items():
                verdict = packet.questions[number - 1].mark(given)._repr_html_()
        reloaded = not self._plugin and self._shown_in[number] != _browser_tab()
        boxes.show(record, note, verdict, _RELOADED if reloaded else "")

    def _id(self, number: int, output: str = "receipt") -> str:
        name = {OPENING: "opening", SUMMARY: "summary"}.get(number, number)
        return f"holecard-{self.handed_out.code}-{output}-{name}"

    def _receipt(self, number: int) -> dict[str, Any]:
        """The first receipt and the last hold every answer, so that a deleted cell loses none."""
        packet, answers = self.packet, self.answers
        if self.waiting:
            return {"text/plain": "", "text/html": '<div class="hc-receipt"></div>'}
        if number in (OPENING, SUMMARY):
            whole_paper = receipts.opening if number == OPENING else receipts.summary
            shown, record = whole_paper(packet, answers, self._spare_kept), answers.record()
        else:
            shown, record = receipts.Receipt(packet, answers, number).line(), answers.record(number)
        html = f'<div class="hc-receipt">{shown["text/html"]}</div>'
        return shown | {"text/html": html, MIME: record}


@cache
def session_for(packed: str, folder: Path) -> Session:
    """Return a notebook's one session, so that its boxes outlast running the first cell again."""
    return Session(packed, folder)


def _browser_tab() -> str:
    """Return an id for the page that sent the current message. It changes with each reload."""
    parent: Any = getattr(getattr(get_ipython(), "kernel", None), "get_parent", dict)()
    return str((parent or {}).get("header", {}).get("session"))
