"""Books: reading one, finding a quote in it, the lock and coverage."""
