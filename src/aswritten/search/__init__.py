"""Asking a rule over many cases: proof, comparison, sweeps, and which rules could call which."""
