"""What `docs --live` adds to the site: Python for the browser, the project's games, and the forms that ask them."""
