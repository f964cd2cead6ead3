version: "3.1"

rules:
- rule: greet
  steps: [intent: greet, action: utter_greet]
- rule: apologise
  steps: [intent: complain, action: utter_sorry]
- rule: answer a question
  steps: [intent: faq, action: utter_faq]
- rule: chat
  steps: [intent: chitchat, action: utter_chitchat]
- rule: take an order
  steps: [intent: order, action: order_form, active_loop: order_form]
- rule: greet and take an order
  steps: [intent: greet+order, action: utter_greet, action: order_form, active_loop: order_form]
- rule: confirm the order
  condition: [active_loop: order_form]
  steps:
  - action: order_form
  - active_loop: null
  - slot_was_set: [requested_slot: null]
  - action: utter_ordered
