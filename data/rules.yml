version: "3.1"

# `action_serve_next` goes on to a second request in the same message, if there is one.
rules:
- rule: greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: say goodbye
  steps:
  - intent: goodbye
  - action: utter_goodbye

- rule: answer thanks
  steps:
  - intent: thank
  - action: utter_welcome
  - action: action_serve_next

- rule: offer help
  steps:
  - intent: ask_help
  - action: utter_help

- rule: give the wifi
  steps:
  - intent: ask_wifi
  - action: utter_wifi
  - action: action_serve_next

- rule: give the check-out time
  steps:
  - intent: ask_checkout
  - action: utter_checkout
  - action: action_serve_next

- rule: give the breakfast hours
  steps:
  - intent: ask_breakfast_hours
  - action: utter_breakfast_hours
  - action: action_serve_next

- rule: send towels
  steps:
  - intent: ask_towels
  - action: utter_towels
  - action: action_serve_next

- rule: move the thermostat
  steps:
  - or:
    - intent: room_freezing
    - intent: room_chilly
    - intent: room_warm
    - intent: room_boiling
    - intent: set_temperature
  - action: action_set_thermostat
  - action: action_serve_next

- rule: leave the thermostat
  steps:
  - intent: room_comfortable
  - action: utter_comfortable
  - action: action_serve_next

- rule: record a rating
  steps:
  - or:
    - intent: rate_awful
    - intent: rate_poor
    - intent: rate_fair
    - intent: rate_good
    - intent: rate_great
  - action: action_record_rating
  - action: action_serve_next

- rule: note slight noise
  steps:
  - intent: noise_slight
  - action: utter_noise_noted
  - action: action_serve_next

- rule: escalate severe noise
  steps:
  - intent: noise_severe
  - action: utter_noise_escalated
  - action: action_serve_next

- rule: close a noise report
  steps:
  - intent: noise_gone
  - action: utter_noise_gone
  - action: action_serve_next

- rule: accept a change of mind
  steps:
  - intent: cancel
  - action: utter_nothing_to_cancel

- rule: admit not understanding
  steps:
  - intent: nlu_fallback
  - action: utter_default
