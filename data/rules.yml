version: "3.1"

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

- rule: offer help
  steps:
  - intent: ask_help
  - action: utter_help

- rule: give the wifi
  steps:
  - intent: ask_wifi
  - action: utter_wifi

- rule: give the check-out time
  steps:
  - intent: ask_checkout
  - action: utter_checkout

- rule: give the breakfast hours
  steps:
  - intent: ask_breakfast_hours
  - action: utter_breakfast_hours

- rule: send towels
  steps:
  - intent: ask_towels
  - action: utter_towels

- rule: move the thermostat
  steps:
  - or:
    - intent: room_freezing
    - intent: room_chilly
    - intent: room_warm
    - intent: room_boiling
  - action: action_set_thermostat

- rule: leave the thermostat
  steps:
  - intent: room_comfortable
  - action: utter_comfortable

- rule: record a rating of awful
  steps:
  - intent: rate_awful
  - action: utter_rated_awful

- rule: record a rating of poor
  steps:
  - intent: rate_poor
  - action: utter_rated_poor

- rule: record a rating of fair
  steps:
  - intent: rate_fair
  - action: utter_rated_fair

- rule: record a rating of great
  steps:
  - intent: rate_great
  - action: utter_rated_great

- rule: note slight noise
  steps:
  - intent: noise_slight
  - action: utter_noise_noted

- rule: escalate severe noise
  steps:
  - intent: noise_severe
  - action: utter_noise_escalated

- rule: close a noise report
  steps:
  - intent: noise_gone
  - action: utter_noise_gone

- rule: admit not understanding
  steps:
  - intent: nlu_fallback
  - action: utter_default
