"""`holecard lab`, from the command line to the first lesson, with no environment activated."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tools.jupyter_server import PATIENCE, private_environment, stop, wait_for_server


def test_it_opens_at_the_first_lesson_with_a_kernel_and_no_pop_up(browser, tmp_path):
    folder, token = tmp_path / "my course", os.urandom(16).hex()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    command = [sys.executable, "-c", "from holecard.cli import main; main()", "lab", folder]
    environment = private_environment(tmp_path, token) | {"PATH": os.defpath}
    shutil.rmtree(tmp_path / "settings")  # A new user has none, so nothing hides the pop-up.
    with (tmp_path / "server.log").open("wb") as log:
        process = subprocess.Popen([*command, *options], env=environment, stdout=log, stderr=log)
    try:
        server = wait_for_server(process, tmp_path, token, folder)
        page = browser.new_page()
        page.goto(f"{server.url}?token={token}", timeout=PATIENCE * 1000)
        expect(page.locator(".jp-Notebook h1").first).to_contain_text("Start here")
        expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")
        assert [s["path"] for s in server.ask("api/sessions")] == ["lessons/00-start-here.ipynb"]
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
        written = [*tmp_path.glob("settings/**/notification*"), *tmp_path.glob("config/labconfig")]
        assert written == []
    finally:
        stop(process)
