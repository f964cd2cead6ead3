"""What a bot needs around the classifier: explanation actions, and the command line."""
