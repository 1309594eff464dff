"""Speed, as ratios to a peer measured in the same run. Run with `python3 bootstrap.py test benchmark`."""
