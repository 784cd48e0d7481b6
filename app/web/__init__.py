"""Routes for pages and the API, access and translation."""
