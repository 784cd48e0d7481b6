"""What happens, and how the log says it."""
