"""The Python side of the bot protocol. Standard library only."""
