"""Scoring a trained model on held-out examples, as Rasa would answer them."""
