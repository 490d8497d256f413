"""Playing a suite into a run folder, and scoring what the folder holds."""
