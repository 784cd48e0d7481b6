"""The rules service that pages, the API and bots all go through."""
