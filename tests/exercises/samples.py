"""One question of each kind, as an instructor would write them."""

from fractions import Fraction

from holecard import BaccJack, Blackjack, Payouts, ask

GAME = Blackjack()


def total(hand):
    return hand.total


def questions():
    help = {"hints": ["First hint.", "Second hint."], "steps": ["First step.", "Second step."]}
    return {
        "chance": ask.chance(
            "A ten-value?",
            Fraction(4, 13),
            mistakes={"only the 10s": (Fraction(1, 13), "Faces count too.")},
            **help,
        ),
        "chips": ask.number("3:2 on 5?", Fraction(15, 2), within=0, unit="chips", **help),
        "edge": ask.percent("The edge?", 0.00608123, **help),
        "odds": ask.ratio("The odds against?", Fraction(9, 4), **help),
        "choice": ask.choice(
            "Is it fair?", "No, it loses", {"Yes": "Add it up.", "No, it loses": "Just so."}, **help
        ),
        "prediction": ask.prediction("Guess.", Fraction(29, 49), reveal="Most cards bust it."),
        "play": ask.play(
            "Your move.",
            "stand",
            {"stand": "Nothing beats 9.", "redouble": "That spoils it."},
            game=BaccJack(decks=float("inf"), payouts=Payouts(by_total={9: "3:2"})),
            hand="2 3 4",
            up="9",
            **help,
        ),
        "function": ask.function(
            "Write total.",
            total,
            [GAME.hand(cards) for cards in ("10♠ 7♥", "A♠ 6♥", "A♠ 6♥ 9♦")],
            mistakes={"ace as 1": (lambda hand: sum(c.value for c in hand.cards), "Aces go high.")},
            **help,
        ),
        "estimate": ask.estimate("Simulate it.", Fraction(4, 13), trials=10_000, **help),
    }


QUESTIONS = questions()
