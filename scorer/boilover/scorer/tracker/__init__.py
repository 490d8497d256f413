"""Tracks the user's anger and trust across a conversation."""

from boilover.scorer.tracker.trajectory import fold

TRACKER_VERSION = "4"

__all__ = ["TRACKER_VERSION", "fold"]
