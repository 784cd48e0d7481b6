"""What can happen in a quest, and how the log puts it."""
