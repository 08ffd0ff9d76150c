"""Export formats: bytes in, bookmarks out, and back. No database."""
