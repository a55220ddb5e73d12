"""The `holecard` command."""
