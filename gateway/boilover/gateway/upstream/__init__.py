"""A lean HTTP/1.1 client for the one upstream. It sends and returns bytes as they are."""
