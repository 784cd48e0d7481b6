"""The smart bot. It reads its goals from the scenario, and knows none by name."""
