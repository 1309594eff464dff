"""The formula language, and the rules, changes and games that are written in it."""
