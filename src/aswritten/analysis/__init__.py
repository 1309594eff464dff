"""Questions about whole domains: search, comparison, rulings and mutation."""
