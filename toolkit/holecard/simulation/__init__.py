"""Many rounds, dealt with numpy."""

from holecard.simulation import betting

__all__ = ["betting"]
