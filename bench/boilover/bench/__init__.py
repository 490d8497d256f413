"""Scenarios, simulators, runs and their statistics."""
