"""Many rounds, dealt with numpy."""
