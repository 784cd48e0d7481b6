"""People's own packs: keeping them, and having bots try them out."""
