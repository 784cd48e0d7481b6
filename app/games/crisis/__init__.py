"""Cometfall: two squads of miniatures contest two crises on a measured battlefield."""
