class FolktagError(Exception):
    """A failure that the person can act on. The message names the cause and is shown as it is."""
