version: "3.1"

nlu:
- intent: fuzzy_why
  examples: |
    - why?
    - why did you say that?
    - how did you read that?
    - explain
    - what made you think so?

rules:
- rule: explain the last message
  steps:
  - intent: fuzzy_why
  - action: action_fuzzy_why
