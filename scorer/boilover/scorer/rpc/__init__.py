"""The scorer's gRPC service."""
