from playwright.sync_api import expect


def test_typing_a_payout_reprices_the_game(lab):
    lab.open(['from holecard import explore\nexplore("payout-editor")']).run_all()
    editor = lab.output(0)
    box = editor.locator(".hc-line", has_text="Cards").first.get_by_label("4", exact=True)
    box.fill("3 to 2")
    box.press("Enter")
    expect(editor).to_contain_text("The player has an edge of 20.8%", timeout=20_000)
    expect(editor.locator('td[title^="Was "]')).to_have_count(65)

    editor.get_by_role("button", name="Start again").click()
    expect(editor).to_contain_text("The house has an edge of 2.60%")
    expect(box).to_have_value("")
