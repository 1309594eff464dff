"""Ordinary sentences. A grammar, made from a game's declarations, retells each as steps that the game has."""
