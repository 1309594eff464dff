"""PDFs, read by where the text stands on the page. `reading.py` has the stages in order."""
