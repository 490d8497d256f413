"""The turn queue and the ClickHouse tables."""
