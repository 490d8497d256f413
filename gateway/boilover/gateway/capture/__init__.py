"""Reading a copy of the traffic, off the path of the reply."""
