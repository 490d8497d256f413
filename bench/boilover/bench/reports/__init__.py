"""Runs and comparisons, written out for people and for CI."""
