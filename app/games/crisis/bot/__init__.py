"""A bot that weighs every option in points, looking as far ahead as the end of one activation."""
