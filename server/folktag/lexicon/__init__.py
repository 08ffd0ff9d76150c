"""Community lexicons: the file, dump readers, build and sync."""
