"""The site: a Publication as Markdown pages, built by MkDocs Material. Only `figures` runs a rule."""
