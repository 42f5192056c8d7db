"""Calls a Tetris contest controller as the original program would."""
