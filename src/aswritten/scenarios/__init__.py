"""Feature files: reading, linting, binding steps and running them."""
