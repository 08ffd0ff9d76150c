"""Keeps the rankers in step with the store, the lexicons and the embedding model."""
