"""τ-Emotion: the task stays the same while the user's emotion varies."""
