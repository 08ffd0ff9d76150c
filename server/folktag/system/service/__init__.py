"""Starts the server at login: one module for each operating system."""
