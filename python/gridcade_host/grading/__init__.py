"""Runs a student's Snake assignment on the games that the grader sends."""
