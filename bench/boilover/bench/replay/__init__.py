"""Turning real conversations into scenarios."""
