"""The instructor's key: every student's questions, frozen with their answers."""

import json
import re
from dataclasses import asdict, dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import Any, Self

from holecard.classroom.formats import MALFORMED, check_version, digest
from holecard.classroom.roster.columns import Column
from holecard.classroom.roster.student import Student
from holecard.errors import HolecardError
from holecard.exercises.question import Question, from_json
from holecard.files import MB, read_bytes, write_text

KEY, HANDOUT = "key.json", "handout"
LARGEST_KEY = 500 * MB
_FORMAT, _VERSION = "holecard key", 3  # Version 2 only lacks the fields that have defaults.


@dataclass(frozen=True)
class Request:
    """What the instructor asked for."""

    lessons: list[int] = field(default_factory=list)
    exercises: list[str] = field(default_factory=list)
    title: str = ""
    seed: str = ""
    feedback: bool = False
    one_notebook: bool = False
    topics: list[str] = field(default_factory=list)
    level: list[int] = field(default_factory=list)
    questions: int = 0

    @property
    def from_the_bank(self) -> bool:
        """If so, `lessons` limits the practice problems, and does not ask for its own exercises."""
        return bool(self.topics or self.level or self.questions)


@dataclass(frozen=True)
class Draw:
    """The variants that a seed gave, as one position in the key's `questions` for each exercise."""

    seed: str
    questions: list[int]


@dataclass(frozen=True)
class Paper(Draw):
    """One student's homework. Its code never changes, even if their name or id is corrected."""

    student: Student
    code: str
    file: str


@dataclass
class Key:
    """One homework. Students who drew the same variant share one entry in `questions`.

    One notebook for the whole class has a `code` of its own, and a `pool` of draws from which each
    typed id picks its questions.
    """

    request: Request
    title: str
    exercises: dict[str, str]  # Each exercise's title by its id, in the order asked.
    papers: list[Paper] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    site: str = ""  # The course site that the roster came from.
    code: str = ""
    pool: list[Draw] = field(default_factory=list)
    column: Column = field(default_factory=Column)  # This homework's, in the site's gradebook.
    worksheet: list[list[str]] = field(default_factory=list)  # If Moodle's was the roster.
    pays_low_lines: bool = True  # False if it was set while `win` was the least that a win paid.

    def asked(self, draw: Draw) -> list[Question]:
        return [self.questions[place] for place in draw.questions]

    def seed_for(self, *who: object) -> str:
        return digest(self.title, self.request.seed, *who)

    def save(self, path: Path) -> None:
        data = {
            "format": _FORMAT,
            "version": _VERSION,
            **vars(self),
            "exercises": list(self.exercises.items()),
            "questions": [question.to_json() for question in self.questions],
            "column": {name: x for name, x in vars(self.column).items() if name != "maximum"},
            "maximum": self.column.maximum and str(self.column.maximum),
        }
        if len(text := json.dumps(data, default=asdict)) > LARGEST_KEY:
            raise HolecardError(f"The key would pass {LARGEST_KEY // MB} MB. Set fewer exercises.")
        write_text(path, text + "\n")

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            data = json.loads(read_bytes(path, LARGEST_KEY))
            if data["format"] != _FORMAT:
                raise LookupError
            check_version(data, path.name, _VERSION)
            key = cls._of(_from_version_1(data) if data["version"] == 1 else data)
            if any(len(key.asked(draw)) != len(key.exercises) for draw in key.papers + key.pool):
                raise LookupError
        except HolecardError:
            raise
        except MALFORMED:
            raise HolecardError(
                f"{path.name} is damaged, or is not a key. Use the key.json that "
                "`holecard assign` wrote."
            ) from None
        return key

    @classmethod
    def _of(cls, data: dict[str, Any]) -> Self:
        maximum = Fraction(data["maximum"]) if data.get("maximum") else None
        return cls(
            Request(**data["request"]),
            data["title"].strip(),
            dict(data["exercises"]),
            [_paper(paper) for paper in data["papers"]],
            [from_json(question) for question in data["questions"]],
            data["site"].strip(),
            data["code"].strip(),
            [Draw(**draw) for draw in data["pool"]],
            Column(maximum=maximum, **data.get("column", {})),
            data.get("worksheet", []),
            data.get("pays_low_lines") is True,
        )


def _from_version_1(data: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had no sites and no pool, and worked out a paper's seed from its student."""
    papers = []
    for paper in data["papers"]:
        seed = digest(data["title"], data["request"]["seed"], Student(**paper["student"]).identity)
        papers.append(
            paper | {"seed": seed, "student": paper["student"] | {"ids": {}, "cells": {}}}
        )
    return data | {"papers": papers, "site": "", "code": "", "pool": []}


def _paper(data: dict[str, Any]) -> Paper:
    if not re.fullmatch("[a-z0-9-]+", data["file"]):
        raise ValueError("A key's file names are never paths.")
    who = data["student"]
    name, id, email = (who[part].strip() for part in ("name", "id", "email"))
    ids, cells = ({k: text.strip() for k, text in who[part].items()} for part in ("ids", "cells"))
    student = Student(name, id, email, ids, cells)
    return Paper(data["seed"], data["questions"], student, data["code"].strip(), data["file"])
