"""The Drowning Isle: drafting and area control for two to four clans."""
