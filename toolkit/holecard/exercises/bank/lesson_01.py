"""The rules of Blackjack."""

from holecard.engine.blackjack import Blackjack
from holecard.exercises import ask

GAME = Blackjack()


@ask.exercise("hand-total", "The total of a hand", hand=["A 7 K", "A 9 Q", "A 5 J", "8 A 6"])
def hand_total(hand: str) -> ask.Question:
    total = GAME.hand(hand).total
    return ask.number(
        f"What is the total of this hand?\n\n[[{hand}]]",
        total,
        mistakes={"ace always 11": (total + 10, "An ace never busts a hand.")},
        hints="Add up the other cards first.",
        steps=f"The other cards make {total - 1}, so the ace counts 1.",
    )
