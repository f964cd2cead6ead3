"""Intent classification through Rasa, beside its peers. Run it with `make bench`."""
