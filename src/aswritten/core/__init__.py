"""Rules, rulesets, verdicts, dice and domains. Nothing here reads or writes a file."""
