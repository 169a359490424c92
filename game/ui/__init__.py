"""The terminal game. Screens only forward to the engine."""
