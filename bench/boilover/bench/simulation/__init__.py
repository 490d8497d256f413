"""The simulator benchmark: a simulated user talks to the bot, and the bot is scored on how the user ends up."""
