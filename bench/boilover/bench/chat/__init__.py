"""Talking to the bot under test, to simulators and to judges."""
