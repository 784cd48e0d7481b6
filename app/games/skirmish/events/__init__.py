"""What the log is made from."""
