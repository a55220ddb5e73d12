"""Tables and drills by keyboard, and quick presses."""

from playwright.sync_api import expect

from holecard import Blackjack, Drill
from tests.browser.checks import serious_faults
from tests.browser.tables import (
    REDOUBLE,
    SPLIT,
    answered,
    button,
    chips,
    click,
    keys_shown,
    press,
    tables,
)


def test_both_games_and_the_drill_by_keyboard_with_no_notebook_shortcut(lab):
    blackjack, baccjack, drill = tables(lab, SPLIT, REDOUBLE, "Drill(Blackjack(), seed=2)")
    blackjack.locator(".hct-motto").click()
    press(blackjack, "p h")
    for key in "ddbmm00":
        lab.page.keyboard.press(key)
    press(blackjack, "s s")
    expect(chips(blackjack)).to_have_text("1,020")
    press(blackjack, "u a x")
    expect(chips(blackjack)).to_have_text("995")
    lab.page.keyboard.press("Tab")
    lab.page.keyboard.type("40")
    press(blackjack, "Enter")
    expect(blackjack.locator(".hct-stake")).to_have_text("Stake 40")

    button(baccjack, "decline").focus()
    press(baccjack, "Space d r")
    expect(chips(baccjack)).to_have_text("1,030")

    drill.focus()
    press(drill, "s")
    expect(drill.get_by_role("status")).to_contain_text("Coach: Standing")
    press(drill, "Enter")
    expect(drill.get_by_role("status")).not_to_contain_text("Coach")
    expect(lab.page.locator(".jp-Notebook .jp-Cell")).to_have_count(3)
    expect(lab.page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(3)


def test_enter_and_letters_do_as_labelled_after_any_control(lab):
    ended = '[{"cards": "10 10 9 9"}]'
    table, drill = tables(
        lab, f"Table(Blackjack(), stages={ended}, seed=1)", "Drill(Blackjack(), seed=2)"
    )
    keyboard, coach = lab.page.keyboard, table.get_by_label("Coach")
    history = table.get_by_role("button", name="History", exact=True)
    uses = [
        table.get_by_label("Bet 25").click,
        history.click,
        lambda: history.press("Space"),
        table.get_by_label("Seats").focus,
        coach.focus,
    ]
    for use in uses:
        click(table, "stand")
        use()
        lab.settle()
        assert "Enter" in keys_shown(table)
        press(table, "Enter")
        expect(table.locator(".hct-shoe")).to_contain_text("cards left")
        answered(table, table.get_by_role("button", name="Start again").click)

    click(table, "stand")
    coach.focus()
    press(table, "a")
    expect(coach).to_have_value("off")
    press(table, "s")
    table.get_by_label("Bet", exact=True).focus()
    assert keys_shown(table) == ["Enter"]
    keyboard.press("Tab")  # Enter is now for the chip that was tabbed to.
    assert "Enter" not in keys_shown(table)
    keyboard.press("Enter")
    expect(table.get_by_label("Bet", exact=True)).to_have_value("1")
    press(table, "Enter")

    button(drill, "surrender").focus()
    press(drill, "h Enter")
    expect(drill.get_by_role("status")).to_contain_text("You have")
    expect(drill.get_by_role("alert")).to_be_empty()


def test_a_drill_is_answered_by_keyboard_alone_and_its_time_runs_out(lab):
    [drill] = tables(lab, 'Drill(Blackjack(), "payouts", seed=2)')
    net = float(Drill(Blackjack(), "payouts", seed=2).round.net)
    box, status = drill.get_by_role("textbox", name="Net"), drill.get_by_role("status")
    drill.locator(".hct-motto").click()
    lab.page.keyboard.type(str(net))
    expect(box).to_have_value(str(net))
    press(drill, "Enter")
    expect(status).to_contain_text("Right.")
    press(drill, "Enter")
    expect(box).to_be_focused()
    expect(box).to_be_empty()
    assert serious_faults(lab.page, ".hct-table") == []
    drill.get_by_role("combobox", name="Timer").select_option("3")
    expect(status).to_contain_text("Out of time.", timeout=15_000)
    expect(drill.locator(".hct-meter b").first).to_have_text("1 of 2")


def test_quick_splits_are_all_played_and_one_too_many_says_why(lab):
    source = 'Table(BaccJack(), stages="four-hands")'
    quickly, slowly, at_once = tables(lab, source, source, source)
    for table, delay in ((quickly, 30), (slowly, 150)):
        button(table, "split").click(click_count=3, delay=delay)
        expect(table.locator(".hct-hand")).to_have_count(4)
    button(at_once, "split").evaluate("split => [1, 2, 3, 4].forEach(() => split.click())")
    expect(at_once.locator(".hct-hand")).to_have_count(4)
    expect(at_once.get_by_role("alert")).to_contain_text("You cannot split")
