"""The routes that browsers use."""
