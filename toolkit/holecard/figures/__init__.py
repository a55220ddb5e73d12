"""Results in, plotly figures out."""

from holecard.figures import runs as runs  # Teaches `plot` to draw a simulation.
