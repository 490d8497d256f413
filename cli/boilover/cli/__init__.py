"""Commands: they parse, wire the parts together and print."""
