import pytest
from playwright.sync_api import expect

from tests.browser.checks import serious_faults
from tests.browser.tables import (
    REDOUBLE,
    SPLIT,
    answered,
    button,
    chips,
    click,
    press,
    tables,
)

MISSED = 'table = Table(Blackjack(), cards="10 6 3 K Q")\ntable.act("hit")\ntable'


@pytest.mark.quick
def test_both_games_by_mouse(lab):
    blackjack, baccjack = tables(lab, SPLIT, REDOUBLE)
    room = lab.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    assert blackjack.bounding_box()["height"] < room - 80
    click(blackjack, "split hit")
    button(blackjack, "double").click(force=True)
    expect(blackjack.get_by_role("alert")).to_contain_text("only a hand of two cards")
    click(blackjack, "stand stand")
    expect(blackjack.get_by_role("status")).to_contain_text("Net for the round: +20.")

    blackjack.get_by_label("Bet", exact=True).fill("<b>lots")
    button(blackjack, "deal").click()
    expect(blackjack.get_by_role("alert")).to_contain_text("not '<b>lots'")
    blackjack.get_by_label("Bet 25").click()
    blackjack.get_by_label("Seats").select_option("3")
    click(blackjack, "deal")
    expect(blackjack.locator(".hct-stake")).to_have_text(["Stake 25"] * 3)

    baccjack.get_by_label("Insurance").fill("2,50")
    click(baccjack, "insure double redouble")
    expect(chips(baccjack)).to_have_text("1,027.50")
    baccjack.get_by_label("Coach").select_option("after")
    expect(baccjack.get_by_role("status")).to_contain_text("Coach: Redoubling")
    baccjack.get_by_role("button", name="Summary").click()
    expect(baccjack.get_by_role("row", name="Result")).to_contain_text("+27.50")
    assert lab.errors == lab.outside_requests == []


def test_hidden_cards_stay_in_the_kernel_and_motion_can_be_reduced(lab):
    frames = []

    def listen(socket):
        socket.on("framereceived", lambda frame: frames.append(frame))

    lab.page.on("websocket", listen)
    [table] = tables(lab, 'Table(Blackjack(), cards="2s 6s 3s Kh 4s Qd 9c", coach="before")')

    def sent(*spellings):
        texts = [each if isinstance(each, str) else each.decode(errors="ignore") for each in frames]
        return any(word in text for word in spellings for text in texts)

    def animation():
        last = table.locator(".hct-hand .hct-card").last
        return last.evaluate("card => getComputedStyle(card).animationName")

    lab.page.remove_listener("websocket", listen)
    hole, following = ("K♥", r"K\u2665", "king of"), ("Q♦", r"Q\u2666", "queen of")
    click(table, "hit")
    table.get_by_role("button", name="Story", exact=True).click()
    expect(table.get_by_role("table")).to_contain_text("face down")
    assert animation() == "hct-deal"
    lab.page.keyboard.press("w")
    expect(table.locator(".hc-why-title")).to_contain_text("4♠ (9)")
    lab.page.emulate_media(reduced_motion="reduce")
    assert animation() == "none"
    saved = lab.save().read_text(encoding="utf-8")
    assert "6 of spades" in saved and not any(word in saved for word in hole + following)
    assert sent("4 of spades") and not sent(*hole, *following)
    click(table, "stand")
    assert sent(*hole) and sent(*following) and not sent("9♣", r"9\u2663", "9 of clubs")


def test_nothing_serious_for_axe_and_nothing_overflows_a_phone(lab):
    crowd = "Table(Blackjack(), seed=4, bet=[5] * 7, coach='before')"
    staged, ended, crowded, drill, review = shown = tables(
        lab, SPLIT, REDOUBLE, crowd, "Drill(Blackjack(), seed=2)", MISSED + ".review()"
    )
    lab.page.emulate_media(reduced_motion="reduce")
    click(ended, "insure stand")
    click(drill, "stand")
    staged.get_by_role("button", name="Story", exact=True).click()
    ended.get_by_role("button", name="History").click()
    crowded.get_by_role("button", name="Why?").click()
    review.get_by_role("button", name="Why?").click()
    lab.page.set_viewport_size({"width": 1366, "height": 5000})
    for dark in (False, True):
        assert serious_faults(lab.theme(dark).settle().page, ".hct-table") == []

    lab.page.set_viewport_size({"width": 400, "height": 5000})
    lab.settle()
    for table in shown:
        assert table.evaluate("""table => {
            const edge = table.getBoundingClientRect();
            return edge.width > 250 && edge.right <= innerWidth &&
                [...table.querySelectorAll(".hct-card, .hct-total, button, input")]
                .filter(part => part.checkVisibility()).map(part => part.getBoundingClientRect())
                .every(box => box.left >= edge.left && box.right <= edge.right);
        }""")


def test_a_side_bet_is_placed_and_paid(lab):
    source = 'Table(BaccJack(), cards="4♥ 2♠ 4♦ 3♣", side_bets={"perfect pairs": 5, "21+3": 0})'
    (table,) = tables(lab, source)
    expect(table.locator(".hct-side")).to_have_text(["Perfect pairs +60"])
    click(table, "stand")
    expect(chips(table)).to_have_text("1,070")
    table.get_by_label("Perfect pairs: side bet").fill("0")
    table.get_by_label("21+3: side bet").fill("2")
    table.get_by_label("Seats").select_option("2")
    click(table, "deal")
    expect(table.locator(".hct-side span")).to_have_text(["21+3"] * 2)
    assert serious_faults(lab.page, ".hct-table") == lab.errors == []


def test_a_mistake_is_reviewed_explained_tried_again_and_drilled(lab):
    [table] = tables(lab, MISSED)
    title, status = table.locator(".hc-why-title"), table.get_by_role("status")
    table.get_by_role("button", name="Review").click()
    entry = table.get_by_role("listitem").filter(has_text="Hard 13 against 6")
    entry.get_by_role("button", name="Why?").dblclick(delay=120)
    expect(entry.locator(".hc-why-title")).to_contain_text("(13)")
    expect(table.get_by_role("alert")).to_be_empty()
    entry.locator("summary", has_text="Double").press("Enter")  # Enter would otherwise deal.
    entry.locator(".hc-why-open:visible").first.press("Enter")
    expect(title).to_be_focused()
    expect(title).not_to_contain_text("(13)")
    expect(table).to_have_attribute("data-turn", "1")

    answered(table, lambda: entry.get_by_role("button", name="Try again").dblclick(delay=120))
    press(table, "s")
    expect(status).to_contain_text("Standing was the best play")
    press(table, "b")
    answered(table, table.get_by_role("button", name="Drill these").click)
    expect(table.get_by_role("button", name="Why?")).to_be_hidden()
    press(table, "h")
    lab.page.keyboard.press("w")
    expect(title).to_contain_text("(13)")
    press(table, "b")
    expect(chips(table)).to_have_text("990")
    expect(entry).to_be_in_viewport()
    assert lab.errors == []
