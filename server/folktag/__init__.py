"""Folktag: tag suggestions from your own bookmarks."""

__version__ = "0.1.0"
