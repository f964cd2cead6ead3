version: "3.1"

# More ways to ask "why?", about what this bot does.

nlu:
- intent: fuzzy_why
  examples: |
    - why did you turn {}
    - why did you change the {}
    - why did you raise {}
    - why did you lower {}
    - why did you put {}
    - why did you give {}
    - why did you rate {}
    - why only {word} stars
    - why are you sending {}
    - why did you send {}
    - why didn't you send {}
    - why did you call {}
    - why the manager?
