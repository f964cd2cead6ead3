"""Training the learned readers. Never installed: see docs/readers.md."""
