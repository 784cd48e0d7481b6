"""Forms for any game's cards, built from its pack's types and its labels."""
