"""STASIS, FUSE and TF-IDF, as their papers give them."""
