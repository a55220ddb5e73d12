"""Rows as CSV or xlsx, in which nobody's text can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

Row = Sequence[str | int | float]
_LONGEST_CELL = 2_000
# In some regions a spreadsheet splits any CSV at its semicolons, so a cell can begin after one.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[=+\-@])')


def spreadsheet(rows: Sequence[Row], path: Path) -> bytes:
    """Return a file for a person to open. A CSV has the BOM that tells Excel it is UTF-8."""
    return csv_text(rows).encode("utf-8-sig") if path.suffix.lower() == ".csv" else _xlsx(rows)


def csv_text(rows: Sequence[Row]) -> str:
    """Return CSV, with an apostrophe before any text that a spreadsheet would run."""
    return exact_csv(
        [_FORMULA.sub(r"\1'", _printable(x)) if isinstance(x, str) else x for x in row]
        for row in rows
    )


def exact_csv(rows: Iterable[Row], line_end: str = "\r\n") -> str:
    """Return CSV with no such guard, for our own cells, and those that a site needs unchanged."""
    csv.writer(text := io.StringIO(), lineterminator=line_end).writerows(rows)
    return text.getvalue()


def _printable(text: str) -> str:
    return re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", text[:_LONGEST_CELL]).strip()


def _xlsx(rows: Sequence[Row]) -> bytes:
    import openpyxl

    book, content = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    for down, row in enumerate(rows, 1):
        for across, value in enumerate(row, 1):
            if isinstance(value, str):
                sheet.cell(down, across, _printable(value)).data_type = "s"
            else:
                sheet.cell(down, across, value)
    sheet.freeze_panes = "B2"
    sheet.column_dimensions["A"].width = 28
    book.save(content)
    return content.getvalue()
