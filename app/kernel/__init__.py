"""What every game is built on. Pure: no I/O and no clock."""
