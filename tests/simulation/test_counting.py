"""Named counts, tags and index plays."""

from functools import cache
from itertools import permutations

import numpy as np
import pytest

from holecard import BaccJack, Blackjack, Count, HolecardError, Odds, cards, deck, simulate
from holecard.engine.hand import PLAYS
from holecard.odds.solver.compiled_rules import tables
from holecard.odds.strategy import WANTED
from holecard.simulation.counting.named import NAMED
from holecard.simulation.layout import layout
from holecard.simulation.playbook import playbook
from tests.reference.figures import BLACKJACK, LETTERS

GAME = Blackjack(peek=True, surrender=False, double_after_split=True)
INSURANCE, *USUAL = BLACKJACK["hi_lo"]["illustrious_18"]
HANDS = {"TT": "10 10", "9": "5 4", "10": "6 4", "11": "7 4"} | {
    str(total): f"10 {total - 10}" for total in range(12, 17)
}


chart_of = cache(lambda game: Odds(game).chart())


def decisions(game, count):
    """What the simulator does with two cards, an up card and a true count."""
    book = playbook(game, chart_of(game), count, short_of_chips=False)
    flat = layout(tables(game))
    by_play = flat.moves(np.indices((len(PLAYS), flat.size))[0])

    def play(hand, up, true_count):
        first, second, shown = (card.value - 1 for card in cards([hand, up]))
        band = np.searchsorted(book.bands, true_count, side="right")
        held = flat.groups[0].first[first, second]
        return PLAYS[by_play[:, held].tolist().index(book.moves[band, WANTED, shown, held])]

    return play


def test_hi_lo_18_makes_the_published_plays_and_no_others():
    count = Count("Hi-Lo 18")
    assert count.tags == Count(BLACKJACK["hi_lo"]["tags"]).tags == Count().tags
    assert count.insure_at == INSURANCE["index"]
    play = decisions(GAME, count)
    for case in USUAL:
        for hand in [HANDS[case["hand"]]] + ["5 5"] * (case["hand"] == "10"):
            for true_count in range(-20, 21):
                wanted = case["at_or_above" if true_count >= case["index"] else "below"]
                assert play(hand, case["up"], true_count) == LETTERS[wanted]
    assert len([usual for usual in count.usual_plays if usual.row != "pair 5"]) == len(USUAL) == 17


@pytest.mark.parametrize("case", USUAL, ids=lambda case: f"{case['hand']} v {case['up']}")
def test_the_exact_values_change_sides_near_each_index(case):
    """Five decks are left, so a small card of each kind swapped for a high one is 2 of count."""
    hand, sides = HANDS[case["hand"]], []
    for swaps in ((case["index"] - 1) // 2, (case["index"] + 3) // 2):
        gone = ["2 3 4 5 6"] * (4 + swaps) + ["7 8 9"] * 4 + ["10 J Q K A"] * (4 - swaps)
        values = Odds(GAME, without=gone).actions(hand, case["up"])
        sides.append(values[LETTERS[case["at_or_above"]]] > values[LETTERS[case["below"]]])
    assert sides == [False, True]


def test_named_counts_are_balanced_and_follow_the_effects_of_removal():
    effects = Odds(Blackjack(peek=True, surrender=False, max_hands=1)).effects_of_removal()
    ranks = [str(card.value) if card.value > 1 else "A" for card in deck()]
    for name in NAMED:
        tags = Count(name.upper()).tags
        assert sum(tags[rank] for rank in ranks) == 0
        by_card = [(tags[rank], effects[rank]) for rank in ranks]
        assert np.corrcoef(by_card, rowvar=False)[0, 1] > 0.85


def test_a_named_count_skips_what_the_rules_forbid_and_yields_to_your_own_plays():
    count = Count("hi-lo 18", insure_at=5, plays=[("Hard 12", 2, 7, "stand")])
    play = decisions(Blackjack(double_on="10-11", max_hands=1), count)
    assert [play("5 4", 2, 9), play("10 10", 6, 9)] == ["hit", "stand"]
    assert play("6 4", 10, 9) == "double"
    assert [play("10 2", 2, 6), play("10 2", 2, 7), count.insure_at] == ["hit", "stand", 5]


@pytest.mark.parametrize("name", ["hi-lo", "hi-lo 18"])
def test_zero_is_a_count_from_which_to_insure(name):
    assert Count(name, insure_at=0).insure_at == 0


def test_a_square_takes_several_indices_in_any_order():
    plays = [("hard 12", 2, 8, "double", "hit"), ("hard 12", 2, 3, "stand", "hit")]
    for order in permutations([*plays, ("hard 12", 2, -5, "hit", "stand")]):
        play = decisions(GAME, Count(plays=order))
        made = [play("10 2", 2, true_count) for true_count in (-6, -5, 2, 3, 7, 8)]
        assert made == ["stand", "hit", "hit", "stand", "stand", "double"]


def test_indices_for_surrender_join_the_usual_plays():
    fab_4 = BLACKJACK["hi_lo"]["fab_4"]
    plays = [(f"hard {c['hand']}", c["up"], c["index"], "surrender", "hit") for c in fab_4]
    play = decisions(Blackjack(peek=True), Count("hi-lo 18", plays=plays))
    assert [play("10 5", 10, count) for count in (-1, 0, 9)] == ["hit", "surrender", "surrender"]


@pytest.mark.parametrize(
    ("game", "plays", "message"),
    [
        (GAME, [("hard 20", 6, 4, "split")], "no hand in that row may split.*pair"),
        (GAME, [("hard 12", 6, 4, "stand", "split")], "may split"),
        (GAME, [("hard 21", 6, 4, "hit")], r"may hit\. Leave it out\.$"),
        (GAME, [("hard 16", 10, 0, "surrender")], "may surrender"),
        (BaccJack(), [("3-card 2", 5, 0, "double")], "may double"),
        (GAME, [("hard 12", 2, 3, "stand"), ("Hard 12", "2", 3, "double")], "two index plays"),
        (GAME, "illustrious 18", "hi-lo 18"),
        (GAME, 18, "must be a list"),
    ],
)
def test_index_plays_that_could_not_be_followed_are_refused(game, plays, message):
    with pytest.raises(HolecardError, match=message):
        simulate(game, 1, count=Count(plays=plays))


def test_blackjacks_index_plays_are_refused_in_baccjack():
    with pytest.raises(HolecardError, match="are for Blackjack"):
        simulate(BaccJack(), 1, count=Count("hi-lo 18"))


@pytest.mark.parametrize("tags", [{"7♥": 1}, {"7h 7d": 1, "8": 1}, {"10": -1, "K♠": -1}])
def test_a_tag_for_only_some_suits_is_refused(tags):
    with pytest.raises(HolecardError, match="with no suit"):
        Count(tags)


def test_tags_for_every_suit_will_do():
    by_card = {card: (2 <= card.value <= 6) - (card.value in (1, 10)) for card in deck()}
    assert Count(by_card).tags == Count().tags


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(HolecardError, match="Did you mean 'halves'"):
        Count("wong halves")


@pytest.mark.parametrize(
    ("typed", "run"),
    [
        ("2-6", "2 3 4 5 6"),
        ("7 \N{EN DASH} 9", "7 8 9"),
        ("2-4, 7", "2 3 4"),
        ("A-3", "A 2 3"),
        ("9-A", "9 10 A"),
    ],
)
def test_tags_that_look_like_a_range_are_queried(typed, run):
    with pytest.raises(HolecardError, match=f'Write "{run}" to tag them all'):
        Count({typed: 1})


@pytest.mark.parametrize("typed", ["2-3", "10-A", "A-K", "10-K", "2-3-7"])
def test_dashes_with_one_meaning_separate_cards(typed):
    assert Count({typed: 1}).tags == Count({typed.replace("-", " "): 1}).tags


@pytest.mark.parametrize(
    ("typed", "name"), [("Hi-Opt 2", "hi-opt II"), ("hiopt1", "hi-opt I"), ("Omega 2", "omega II")]
)
def test_a_numeral_in_a_name_need_not_be_roman(typed, name):
    assert Count(typed).tags == Count(name).tags


def test_a_count_may_be_named_and_a_pair_may_be_of_faces():
    def net(count):
        return simulate(GAME, 3000, seed=1, count=count).net

    assert net("hi-lo 18") == net(Count("hi-lo 18")) != net(None)
    kings, tens = (Count(plays=[(row, 6, -20, "split")]) for row in ("pair K", "pair 10"))
    assert net(kings) == net(tens) != net(None)
    assert repr(kings).endswith(", 1 index play>")
