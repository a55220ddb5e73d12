"""Playing at tables in a test."""

from playwright.sync_api import expect

IMPORT = "from holecard import BaccJack, Blackjack, Drill, Table\n"
SPLIT = 'Table(Blackjack(), cards="8 6 8 K 3 9 10 7", prompts=[("split", "Press **Split**.")])'
REDOUBLE = 'Table(BaccJack(), cards="K 9 5 4 Q 3")'


def tables(lab, *sources):
    """Run a notebook with a cell for each source, and give the table that each one shows."""
    lab.open([IMPORT + source for source in sources]).run_all()
    return [lab.output(index).locator(".hct-table") for index in range(len(sources))]


def button(table, command):
    return table.locator(f".hct-play[data-command={command}]")


def answered(table, act):
    """Do something, and wait until the table has moved on and is ready for more."""
    turn = int(table.get_attribute("data-turn"))
    act()
    expect(table).to_have_attribute("data-turn", str(turn + 1))
    expect(table).to_have_class("hct-table")


def click(table, commands):
    for command in commands.split():
        answered(table, button(table, command).click)


def press(table, keys):
    for key in keys.split():
        answered(table, lambda key=key: table.page.keyboard.press(key))


def chips(table):
    return table.locator(".hct-meter b").first


def keys_shown(table):
    return table.locator("kbd:visible").all_inner_texts()
