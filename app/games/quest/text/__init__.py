"""Card text, made from the same data that the rules run, so the two cannot drift apart."""
