"""Replays, metrics and training."""
