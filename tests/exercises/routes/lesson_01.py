"""Second routes to the answers of lesson 01: the rules again, written without the engine."""


def hand_total(hand):
    return sum({"A": 1, "J": 10, "Q": 10, "K": 10}.get(rank) or int(rank) for rank in hand.split())
