"""The Report and its text formats. No view runs a rule."""
