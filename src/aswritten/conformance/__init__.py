"""Checking another program against the book, roll by roll."""
