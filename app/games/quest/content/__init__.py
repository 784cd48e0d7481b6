"""What a pack can hold, and what can be wrong with it."""
