"""From a read text to its topic and its fuzzy sets, by the learned readers."""
