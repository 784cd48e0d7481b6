"""One file for each mechanic: its steps and questions."""
