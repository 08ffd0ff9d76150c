"""Drives the real extension in Chromium and Firefox."""
