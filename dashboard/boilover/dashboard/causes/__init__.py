"""The kinds of reply and the topics that come before escalations."""
