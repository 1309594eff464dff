"""Text and TOML files, as people save them."""
