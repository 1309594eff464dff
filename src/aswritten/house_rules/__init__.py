"""House rules: their files, how they stack, their impact and the gate."""
