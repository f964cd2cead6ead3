recipe: default.v1
assistant_id: hotel-guest-desk
language: en

pipeline:
- name: fuzzy_component.FuzzyIntentClassifier
- name: fuzzy_component.FuzzyDegreeExtractor
  scales: [temperature, loudness, quality]
- name: FallbackClassifier

policies:
- name: RulePolicy
