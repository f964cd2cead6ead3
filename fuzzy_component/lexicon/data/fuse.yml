# FUSE's six categories. The authors' dictionary could not be found, so words and their type-2 sets
# come from scales.yml, with the additions below.

# Each category, and the scales whose adjectives and adverbs it takes.
categories:
  size and distance: [size, distance, length, height, width]
  temperature: [temperature]
  age: [age]
  frequency: [frequency]
  worth: [quality]
  level of membership: [membership]

# Adverbs of completeness are hedges to the reader, but fuzzy words to FUSE. Model-labelled.
words:
  level of membership:
    -0.85: barely hardly scarcely
    -0.6: slightly marginally
    -0.3: partly partially somewhat
    0.1: fairly moderately rather
    0.55: largely mostly mainly generally
    0.7: almost nearly virtually
    0.95: completely entirely fully totally wholly utterly absolutely

# The values that Adel et al. 2019 print, and the words that they name as each category's middle.
published:
  temperature: {0.6193: hot, -0.2387: mild}
  frequency: {0.085: fair}
  size and distance: {0.0: average}
  age: {0.0: middle-aged}
  worth: {0.0: satisfactory}
  level of membership: {0.0: adequate}
