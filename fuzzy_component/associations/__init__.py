"""What words bring to mind: the impressions of a sentence, and a corpus's semantic space."""

from fuzzy_component.associations.count_table import CountTable
from fuzzy_component.associations.estimate import impressions
from fuzzy_component.associations.impression import Impression
from fuzzy_component.associations.space import SemanticSpace

__all__ = ["CountTable", "Impression", "SemanticSpace", "impressions"]
