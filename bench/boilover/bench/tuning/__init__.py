"""Training from the bench: exports, an environment, and Centered Turn-Credit GRPO."""
