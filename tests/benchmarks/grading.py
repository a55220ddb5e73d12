"""How long `holecard grade` takes for 300 and 3,000 students: python -m tests.benchmarks.grading"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.classroom.course import Course, rows_of

REASONING = dict.fromkeys(
    range(1, 8), "Count the cards that help, and divide by all that are left."
)


def measure(folder, students):
    roster = "name,id\n" + "".join(f"Sample {n},{n:05}\n" for n in range(1, students + 1))
    started = time.perf_counter()
    course = Course(folder, roster=roster)
    assigning = time.perf_counter() - started
    for student in range(students):
        wrong = {1: "1/2"} if student % 3 == 0 else {}
        course.hand_in(f"{student}.ipynb", course.work(student, wrong, REASONING))
    book = folder / "grades.csv"
    command = [sys.executable, "-c", "from holecard.cli import main; main()", "grade", course.inbox]
    started = time.perf_counter()
    subprocess.run(
        [*command, "--key", course.out / "key.json", "--out", book], check=True, capture_output=True
    )
    grading = time.perf_counter() - started
    assert sum(int(row["total"]) for row in rows_of(book)) == 7 * students - students // 3
    print(f"{students:5,} students, 7 exercises: assign {assigning:5.1f} s, grade {grading:5.1f} s")


if __name__ == "__main__":
    for students in (300, 3_000):
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), students)
