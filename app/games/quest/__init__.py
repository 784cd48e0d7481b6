"""The Emberdeep: a co-op dungeon card game with a campaign."""
