"""The harness notices what the other browser tests rely on it to notice."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("notebook7", [False, True])
def test_a_notebook_runs_saves_and_restarts(lab, notebook7):
    lab.open(
        ["import ipywidgets\nx = 6 * 7\nipywidgets.Label(str(x))", "x + 1"], notebook7=notebook7
    )
    expect(lab.run_all().output(0).locator(".widget-label")).to_have_text("42")
    assert '"43"' in lab.theme(dark=True).save().read_text(encoding="utf-8")
    assert lab.error_outputs() == lab.errors == lab.outside_requests == []

    [error] = lab.restart().run(1).error_outputs()
    assert "NameError" in error
    lab.page.evaluate("console.error('on purpose')")
    assert any("on purpose" in text for text in lab.errors)
