"""The view, arranged for templates/crisis, and previews of options on the field."""
