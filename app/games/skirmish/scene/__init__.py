"""The view, arranged for templates/skirmish."""
