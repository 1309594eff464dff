"""The language server. `server` talks to the editor, and worker processes load the games and run their rules."""
