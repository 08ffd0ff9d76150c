"""Folktag on this machine: the server process, starting at login, the extension's files."""
