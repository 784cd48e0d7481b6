"""Cards from a spreadsheet's CSV, for any game that describes its sheets."""
