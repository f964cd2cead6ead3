"""Fitting a measure to pairs of texts that people have rated. See docs/pairs.md."""
