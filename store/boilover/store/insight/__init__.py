"""The questions that the dashboard asks of stored conversations."""
