"""Errors whose message names the cause and the remedy, fit to show to a user as it is."""


class FuzzyError(Exception):
    """Base of every error that rasa-fuzzy raises on purpose."""


class InputError(FuzzyError, ValueError):
    """A text, option or file that can't be used."""


class LexiconError(InputError):
    """A mistake in a user's lexicon."""


class EncoderError(FuzzyError):
    """The sentence encoder can't be fetched or run."""


class DownloadError(EncoderError):
    """An encoder is not in the cache, and the hub can't be reached or lacks it."""


class ModelError(FuzzyError):
    """A trained model is missing, damaged or in a newer format."""
