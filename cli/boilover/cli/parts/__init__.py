"""Each long-running part, wired up as a context manager: leaving it shuts the part down in order."""
