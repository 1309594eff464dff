"""What each command works out, before anything is shown."""
