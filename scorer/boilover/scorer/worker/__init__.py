"""From the turn queue to the tables."""
