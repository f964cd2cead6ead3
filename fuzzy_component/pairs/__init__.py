"""Tables of text pairs and survey answers, and how well two columns of scores agree."""
