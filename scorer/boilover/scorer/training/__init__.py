"""Training: the shipped models from public data and the corpus, and a team's own from its labels."""
