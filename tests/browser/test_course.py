"""A lesson of each game, on a real kernel. site/test_lessons.py gives every lesson these checks."""

import pytest

from tests.browser.checks import WIDGETS, check_outputs
from tests.browser.slides import check_slides


@pytest.mark.parametrize(("lesson", "notebook7"), [("10", False), ("04", True)])
def test_lesson(lab, lesson, notebook7):
    page = lab.open(lesson, notebook7=notebook7).page
    assert not page.locator(WIDGETS).count()
    assert "model not found" not in page.locator(".jp-Notebook").text_content()

    lab.run_all()
    assert page.locator(WIDGETS).count() >= 5
    assert lab.error_outputs() == []
    assert not any(map(str.strip, page.locator(".hc-problem, .hct-alert").all_text_contents()))
    check_outputs(page)
    check_slides(page)
    page.set_viewport_size({"width": 768, "height": 1024})
    check_outputs(lab.theme(dark=True).settle().page)
    assert (lab.errors, lab.outside_requests) == ([], [])
