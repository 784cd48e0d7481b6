"""Cinder Junction: gangs of miniatures, and scenarios that are data. Comments name the rules, S1 to S43."""
