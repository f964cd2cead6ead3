"""What words mean: scales, graded words, hedges and the tables behind them."""

from fuzzy_component.lexicon.entries import Entry, Hedge, Scale
from fuzzy_component.lexicon.lexicon import Lexicon, default_lexicon

__all__ = ["Entry", "Hedge", "Lexicon", "Scale", "default_lexicon"]
