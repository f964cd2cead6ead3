version: "3.1"

stories:
- story: a greeting and a question
  steps:
  - user: hi
    intent: greet
  - action: utter_greet
  - user: can I pay by card?
    intent: faq/payment
  - action: utter_faq
