"""A package, so that its fixtures can last for just as long as its tests do."""
