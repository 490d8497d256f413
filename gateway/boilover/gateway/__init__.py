"""The proxy in front of the bot, and the relay from its spool to Kafka."""
