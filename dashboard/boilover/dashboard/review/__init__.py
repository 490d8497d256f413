"""People label turns, which measures the scorer on their own traffic and can train it."""
