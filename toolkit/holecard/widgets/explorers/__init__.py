"""One file an explorer, each with a `build` function. `explore` finds them by file name."""
