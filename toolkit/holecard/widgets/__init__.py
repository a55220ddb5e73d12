"""Controls for notebooks. They hold no rules and no mathematics."""
