"""Rules, rulesets, verdicts, domains and errors. Nothing here reads or writes a file."""
