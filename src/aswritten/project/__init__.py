"""What a run works on: the project, its games and their files."""
