"""The campaign sheet and its journal."""
