"""Text and TOML files as people save them, and their words made safe for Markdown."""
