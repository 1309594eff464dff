"""Pools of dice, the exact odds of a rule that rolls them, and processes of many rounds."""
