"""One module for each command, named after it. `app.py` lists them."""
