"""Questions that check their answers, and the bank of them."""
