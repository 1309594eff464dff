"""The Python that runs in the reader's browser. It imports no compiled package."""
