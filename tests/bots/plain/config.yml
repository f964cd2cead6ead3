# A bot with no fuzzy component, whose actions show what the channels do.
recipe: default.v1
assistant_id: plain
language: en
pipeline:
- name: KeywordIntentClassifier
policies:
- name: RulePolicy
  core_fallback_action_name: action_echo
