"""What happens in a duel, as data that the log is made from."""
