"""Finding a project's games, features and files, reading text and TOML, and starting a new project."""
