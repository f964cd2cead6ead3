"""What words bring to mind: the impressions of a sentence, and a corpus's semantic space."""

from fuzzy_component.associations.space import SemanticSpace

__all__ = ["SemanticSpace"]
