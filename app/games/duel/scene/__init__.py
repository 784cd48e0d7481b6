"""The view, arranged for the templates in `templates/duel/`."""
