from playwright.sync_api import expect

from holecard.exercises import catalogue
from holecard.exercises.progress import FORMAT
from tests.browser.site.steps import bring, without_python, write


def test_the_problems_come_only_when_asked_for_and_an_exam_survives_a_reload(tab):
    entries = {each.id: {"attempts": 1} for each in catalogue.in_lesson(11)}
    studied = {"format": FORMAT, "version": 2, "exercises": entries}
    expect(bring(tab.front(), "progress.json", studied)).to_contain_text("Your work is back")
    fetched, page = [], tab.page
    page.context.on("request", lambda request: fetched.append(request.url))
    tab.open("practice.ipynb").start()
    expect(page.locator(".hc-practice-screen")).to_contain_text("For lesson 11")
    assert not any(url.endswith("problems.zip") for url in fetched)

    page.get_by_role("button", name="Bayes' rule").click()
    page.get_by_text("Stuck?").click()
    link = page.locator(".hc-linked a")
    with page.context.expect_page() as opening:
        link.click()
    heading = link.inner_text().partition("“")[2].rstrip("”")
    found = opening.value.locator(".jp-MarkdownCell").get_by_role("heading", name=heading)
    expect(found.first).to_be_in_viewport()
    opening.value.close()
    assert any(url.endswith("problems.zip") for url in fetched)

    page.get_by_role("button", name="All topics").click()
    page.get_by_role("button", name="Sit a mock exam").click()
    page.locator(".hc-typed input").first.fill("1 - 0.25")
    expect(page.locator(".hc-answer-box:has(.hc-typed) > .hc-live").first).not_to_be_empty()
    tab.saved().open("practice.ipynb").start()
    expect(page.locator(".hc-typed input").first).to_have_value("1 - 0.25")
    assert tab.warnings() == []


def test_a_link_lands_on_an_exercise_or_on_a_heading_with_symbols(tab):
    page = without_python(tab).page
    last = catalogue.in_lesson(11)[-1].id
    page.goto(f"{tab.url}notebooks/index.html?path=11-insurance-and-peek.ipynb#exercise={last}")
    expect(page.locator(".jp-Cell.jp-mod-active", has_text=last)).to_be_in_viewport()
    anchor = "%22At-least-one%22,-and-pairs"
    page.goto(f"{tab.url}notebooks/index.html?path=03-cards-and-chance.ipynb#{anchor}")
    expect(page.get_by_role("heading", name="At least one")).to_be_in_viewport()

    # The lesson is now the learner's own copy, and links must still lead to it.
    write(tab.opened(), "my own note").saved()
    link = f"[Back](03-cards-and-chance.ipynb#{anchor})"
    write(tab.open("review-blackjack.ipynb"), link).page.locator(
        "a[href^='blob:']:text('Back')"
    ).click()
    expect(page.get_by_role("heading", name="At least one")).to_be_in_viewport()
    assert (tab.opened().sources()[0], len(page.context.pages)) == ("my own note", 1)
