"""Rasa graph components. Trained models record these module paths, so they must not move."""
