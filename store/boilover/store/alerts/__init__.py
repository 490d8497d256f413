"""Alert rules, what they would have done, and the log of what they did. The scorer raises and sends alerts."""
