"""Cards that the players resolve themselves, by adjusting the table (Q67, Q68)."""
