"""What things are called, and card text made from the cards' data."""
