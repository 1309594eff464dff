"""The `aswritten` command."""
