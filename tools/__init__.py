"""Scripts that rebuild the shipped tables, fitted constants and pictures."""
