"""The geometry that the miniatures games share. docs/field.md gives its units, its tolerance and its limits."""
