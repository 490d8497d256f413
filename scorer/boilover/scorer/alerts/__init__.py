"""Raises alerts as conversations are scored, and delivers them at least once."""
