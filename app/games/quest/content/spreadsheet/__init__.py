"""Enemies, locations and gear as rows of a spreadsheet."""
