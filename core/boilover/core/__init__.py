"""Conversations as values, bot protocols, log readers, redaction, settings and telemetry."""
