"""The site: a Publication as Markdown pages, built by MkDocs Material. Nothing here runs a rule."""
