"""Measures a model: quality on labelled conversations, behaviour on written cases, and fairness."""
