"""What `boilover score` shows people: a summary in the terminal, and a page to send around."""
