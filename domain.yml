version: "3.1"

intents:
- greet
- goodbye
- thank
- ask_help
- ask_wifi
- ask_checkout
- ask_breakfast_hours
- ask_towels
- room_freezing
- room_chilly
- room_comfortable
- room_warm
- room_boiling
- rate_awful
- rate_poor
- rate_fair
- rate_great
- noise_slight
- noise_severe
- noise_gone
- leave_note
- fuzzy_why
- fuzzy_compare
- fuzzy_meaning
- fuzzy_what_if
- fuzzy_stronger
- fuzzy_scale
- fuzzy_numbers
- fuzzy_impression
- fuzzy_connect
- fuzzy_teach_intent
- fuzzy_teach_pair
- fuzzy_undo

entities:
- temperature: {influence_conversation: false}
- loudness: {influence_conversation: false}

slots:
  thermostat:
    type: float
    initial_value: 21.0
    min_value: 16.0
    max_value: 28.0
    influence_conversation: false
    mappings:
    - type: custom
  noise:
    type: float
    min_value: -1.0
    influence_conversation: false
    mappings:
    - type: from_entity
      entity: loudness
  note:
    type: text
    influence_conversation: false
    mappings:
    - type: from_text
      conditions:
      - active_loop: note_form
        requested_slot: note

forms:
  note_form:
    required_slots:
    - note
    # Without this list, the form would take "why?" for the note.
    ignored_intents:
    - fuzzy_why
    - fuzzy_compare
    - fuzzy_meaning
    - fuzzy_what_if
    - fuzzy_stronger
    - fuzzy_scale
    - fuzzy_numbers
    - fuzzy_impression
    - fuzzy_connect
    - fuzzy_teach_intent
    - fuzzy_teach_pair
    - fuzzy_undo

actions:
- action_ask_note
- action_pass_note
- action_set_thermostat
- action_fuzzy_why
- action_fuzzy_compare
- action_fuzzy_meaning
- action_fuzzy_what_if
- action_fuzzy_stronger
- action_fuzzy_scale
- action_fuzzy_numbers
- action_fuzzy_impression
- action_fuzzy_connect
- action_fuzzy_teach_intent
- action_fuzzy_teach_pair
- action_fuzzy_undo

responses:
  utter_greet:
  - text: Hello, this is the guest desk. How is your room?
  utter_goodbye:
  - text: Goodbye, and enjoy your stay.
  utter_welcome:
  - text: You're welcome.
  utter_help:
  - text: Tell me if your room is cold, hot or noisy, or how you liked a meal. Ask "why?" to hear how I read you.
  utter_wifi:
  - text: The network is called Guest, and your room number is the password.
  utter_checkout:
  - text: Check-out is at 11 in the morning.
  utter_breakfast_hours:
  - text: Breakfast is served from 7 to 10, on the ground floor.
  utter_towels:
  - text: Housekeeping will bring fresh towels.
  utter_comfortable:
  - text: Good. I'll leave the thermostat as it is.
  utter_rated_awful:
  - text: I'm very sorry. I've put that down as 1 star out of 5, and the manager will call you.
  utter_rated_poor:
  - text: Sorry to hear it. I've put that down as 2 stars out of 5.
  utter_rated_fair:
  - text: Thank you. I've put that down as 3 stars out of 5.
  utter_rated_great:
  - text: Wonderful! I've put that down as 5 stars out of 5.
  utter_noise_noted:
  - text: I've noted the noise. Tell me if it gets worse.
  utter_noise_escalated:
  - text: I'm sorry. I'm sending the duty manager up right away.
  utter_noise_gone:
  - text: I'm glad that it's quiet.
  utter_default:
  - text: Sorry, I didn't follow that. I can help with your room's temperature, noise and meals.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
