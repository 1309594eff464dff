"""Studies that rerun a game's scenarios under other rules, or tie its rules to their quotes."""
