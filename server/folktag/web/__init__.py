"""The HTTP API and the served pages: parse, call, render."""
