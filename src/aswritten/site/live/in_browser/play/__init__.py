"""Playing a scene move by move. A game is kept as the steps of a story, so it can do only what a scenario can."""
