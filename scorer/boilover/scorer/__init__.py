"""The model, the tracker and the worker that stores their results."""
