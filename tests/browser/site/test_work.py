"""Work is kept, whatever happens to the tab or the browser."""

import json
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from holecard.exercises.progress import VERSION, Entry, entries_in
from tests.browser.site.steps import (
    FIRST,
    SAVE_DATA,
    bring,
    downloaded,
    master,
    mastered,
    without_python,
    write,
)
from tools.jupyter_server import find_chromium
from tools.site import PANEL, Tab

SECOND = "01-blackjack-rules.ipynb"
PROGRESS_FILES = Path(__file__).parents[2] / "exercises" / "fixtures"
WORK = Path(__file__).parent / "fixtures" / "work-v1.json"

SAVE_ELSEWHERE = """void (jupyterapp.serviceManager.contents.save = async (path, file) =>
    ({...file, path, name: path, last_modified: new Date().toISOString()}))"""


def first_cells(tab):
    """The text that each stored notebook begins with, from Download my work."""
    files = json.loads(downloaded(tab, "Download my work")[1])["files"]
    return {file["path"]: "".join(file["content"]["cells"][0]["source"]) for file in files}


def test_two_tabs_a_killed_tab_and_a_closed_browser_lose_nothing(browser, url, tmp_path):
    def launch():
        options = {"executable_path": find_chromium(), "args": ["--no-proxy-server"]}
        context = browser.browser_type.launch_persistent_context(tmp_path, **options)
        context.add_init_script(SAVE_DATA)
        return closing(context)

    with launch() as context:
        one, two = Tab(context, url).open(FIRST), Tab(context, url).open(SECOND)
        master(one, "first-total")
        master(two, "ten-value")
        assert mastered(one) == ["first-total", "ten-value"]

        write(two, "from the earlier tab")
        three = without_python(Tab(context, url)).open(SECOND)
        expect(two.page.locator("#moved")).to_be_visible()
        assert three.sources()[0] == "from the earlier tab"

        write(one, "before the end").saved()
        saving = f"setInterval(() => {PANEL}.context.save(), 1)"
        one.page.evaluate(f"new Promise(done => {{ {saving}; setTimeout(done, 200) }})")
        one.page.close()  # With no warning to the page.

    with launch() as context:
        tab = Tab(context, url).open(FIRST)
        assert tab.sources()[0] == "before the end"
        assert mastered(tab) == ["first-total", "ten-value"]  # Python starts with what is stored.
        assert tab.warnings() == []


def test_work_goes_to_another_device_and_is_merged_with_what_is_there(device):
    home, away = (without_python(device()).open(FIRST) for _ in range(2))
    write(away, "written away").saved().front()
    write(home, "written at home").saved().front()
    expect(bring(home, "old.json", WORK.read_bytes())).to_contain_text("2 exercises mastered")
    name, work = downloaded(home, "Download my work")

    entry = {"attempts": 5, "mastered": False, "mistake": "a slip", "guess": ""}
    exercises = {"first-total": entry, "last-digit": entry | {"mastered": True}}
    progress = {"format": "holecard-progress", "version": 1, "exercises": exercises}
    as_notepad_saves = json.dumps(progress).encode("utf-16")
    expect(bring(away, "progress.json", as_notepad_saves)).to_contain_text("1 exercise mastered")
    for _ in range(2):  # The second time adds nothing.
        expect(bring(away, name, work)).to_contain_text("3 exercises mastered")
        others = ["00-start-here (earlier).ipynb", "notes é.ipynb"]
        expect(away.page.locator("#others a")).to_have_count(2)
        assert sorted(away.page.locator("#others a").all_inner_texts()) == others

    newer = json.loads(work) | {"version": 99}
    for content, words in [(work[:-99], "not a whole"), (b"", "not a whole"), (newer, "newer")]:
        expect(bring(away, "<b>.json", content)).to_contain_text(words)
    merged = entries_in(json.loads(downloaded(away, "Download progress")[1]))
    assert merged["first-total"] == Entry(5, mastered=True, mistake="a slip")
    assert (first_cells(away)[others[0]], first_cells(away)[FIRST]) == (
        "written away",
        "written at home",
    )

    # The work comes home again, in a second tab, while the first has the lesson open.
    write(home.open(FIRST), "written at home later").saved()
    front = Tab(home.page.context, home.url).front()
    expect(bring(front, *downloaded(away, "Download my work"))).to_contain_text("both are kept")
    texts = {"written away", "written at home", "written at home later"}
    assert texts < set(first_cells(front).values())

    # A later copy takes the name, and the tab that has the lesson open turns to it.
    newest = json.loads(work)
    [file] = (file for file in newest["files"] if file["path"] == FIRST)
    file["last_modified"], file["content"]["cells"][0]["source"] = "9999-01-01T00:00:00Z", "newest"
    with home.page.expect_navigation():
        bring(front, name, newest)
    assert home.opened().sources()[0] == "newest"

    # Even if a tab is not told of another's change, its own save keeps that copy.
    front.page.evaluate("void (BroadcastChannel.prototype.postMessage = () => {})")
    file["last_modified"], file["content"]["cells"][0]["source"] = "9999-02-02T00:00:00Z", "unheard"
    expect(bring(front, name, newest)).to_contain_text("both are kept")
    assert write(home, "written last").saved().warnings() == []
    assert {*texts, "newest", "unheard", "written last"} < set(first_cells(front).values())

    # If JupyterLite ever stores notebooks elsewhere, the page must not say that they are saved.
    home.page.evaluate(SAVE_ELSEWHERE)
    expect(write(home, "astray").page.locator("#hcs-status")).to_have_text("Not saved")
    expect(home.page.locator("#hcs-storage")).to_contain_text("not being kept")


@pytest.mark.parametrize("file", sorted(PROGRESS_FILES.glob("progress-*")), ids=lambda f: f.stem)
def test_a_progress_file_of_every_version_comes_in_whole(tab, file):
    expect(bring(tab.front(), file.name, file.read_bytes())).to_contain_text("Your work is back")
    stored = json.loads(downloaded(tab, "Download progress")[1])
    assert (stored["version"], entries_in(stored)) == (
        VERSION,
        entries_in(json.loads(file.read_bytes())),
    )
    given = {"practice": {}, "exam": None} | json.loads(file.read_bytes())
    assert (stored["practice"], stored["exam"]) == (given["practice"], given["exam"])


def test_an_older_copy_undoes_no_practice_and_no_exam_answer(tab):
    newer = json.loads((PROGRESS_FILES / "progress-v3.json").read_bytes())
    older, long_ago = json.loads(json.dumps(newer)), {"when": "2000-01-01T00:00:00+00:00"}
    older["exam"] |= long_ago | {"items": []}
    for result in older["practice"].values():
        result |= long_ago | {"due": "", "solved": False}
    tab.front()
    for copy in (older, newer, older):
        expect(bring(tab.front(), "progress.json", copy)).to_contain_text("Your work is back")
    stored = json.loads(downloaded(tab, "Download progress")[1])
    assert (stored["practice"], stored["exam"]) == (newer["practice"], newer["exam"])


def rescued(tab):
    """What Download my work gives after a change that could not be stored."""
    write(tab, "not stored")
    work = json.loads(downloaded(tab, "Download my work")[1])
    return [file["content"]["cells"][0]["source"] for file in work["files"]], work["progress"]


def test_full_storage_is_announced_and_the_work_can_still_be_downloaded(tab, url):
    quota = {"origin": "/".join(url.split("/")[:3]), "quotaSize": 1}
    tab.page.context.new_cdp_session(tab.page).send("Storage.overrideQuotaForOrigin", quota)
    expect(tab.front().page.locator("#trouble")).to_contain_text("storage is full")
    without_python(tab).open(FIRST)
    expect(tab.page.locator("#hcs-storage")).to_contain_text("storage is full")
    expect(write(tab, "too much").page.locator("#hcs-status")).to_have_text("Not saved")
    tab.page.locator(".jp-Dialog-button").click()
    assert rescued(tab)[0] == ["not stored"]


def test_where_storage_and_service_workers_are_refused_a_lesson_still_runs(tab):
    tab.page.add_init_script("""
        IDBFactory.prototype.open = () => { throw new DOMException("No", "SecurityError") };
        delete Navigator.prototype.serviceWorker;""")
    expect(tab.front().page.locator("#trouble")).to_contain_text("refuses to keep your work")
    expect(tab.open(FIRST).page.locator("#hcs-storage")).to_contain_text("refuses")
    master(tab, "first-total")
    sources, progress = rescued(tab)
    assert (sources, progress["exercises"]["first-total"]["mastered"]) == (["not stored"], True)
    expect(tab.page.locator("#hcs-status")).to_have_text("Not saved")
