"""The rankers and what they count. No Flask, no SQL."""
