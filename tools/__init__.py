"""Commands for people who work on Holecard. They are not installed with the package."""
