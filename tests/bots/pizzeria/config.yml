# An ordinary DIET bot, which the tests switch over by following docs/adding-to-a-bot.md.
recipe: default.v1
assistant_id: pizzeria
language: en

pipeline:
- name: WhitespaceTokenizer
- name: CountVectorsFeaturizer
- name: DIETClassifier
- name: EntitySynonymMapper
- name: ResponseSelector

policies:
- name: RulePolicy
