"""Scenarios: what they hold, the files they live in, and the ones that ship with Boilover."""
