"""Ebbcrown: a card duel for two, with priority and a chain."""
