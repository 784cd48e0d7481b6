"""The smart bot. It sees only its own view."""
