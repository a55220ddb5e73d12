"""Questions, the checking of answers, and the bank. Nothing here needs a widget."""

from holecard.exercises import ask

__all__ = ["ask"]
