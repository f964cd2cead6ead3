"""From characters to words: the tokeniser, spelling and numbers."""
