"""The turn queue: the spool and Kafka behind one contract."""
