"""Questions about whole domains: search, comparison, sweeps, and which rules could call which."""
