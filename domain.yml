version: "3.1"

intents:
- greet: {label: a greeting}
- goodbye: {label: a goodbye}
- thank: {label: thanks}
- ask_help: {label: a call for help}
- ask_wifi: {label: a question about the wifi}
- ask_checkout: {label: a question about check-out}
- ask_breakfast_hours: {label: a question about breakfast times}
- ask_towels: {label: a request for towels}
- room_freezing: {label: a very cold room}
- room_chilly: {label: a slightly cold room}
- room_comfortable: {label: a comfortable room}
- room_warm: {label: a slightly warm room}
- room_boiling: {label: a very hot room}
- set_temperature: {label: a wanted temperature}
- rate_awful: {label: a very bad review}
- rate_poor: {label: a poor review}
- rate_fair: {label: a middling review}
- rate_good: {label: a good review}
- rate_great: {label: an excellent review}
- noise_slight: {label: a little noise}
- noise_severe: {label: a bad noise}
- noise_gone: {label: the end of a noise}
- leave_note: {label: a wish to leave a note}
- cancel: {label: a change of mind}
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
- quality: {influence_conversation: false}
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
- action_record_rating
- action_serve_next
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
  utter_noise_noted:
  - text: I've noted the noise. Tell me if it gets worse.
    metadata: {reason: I only note a noise that sounds slight.}
  utter_noise_escalated:
  - text: I'm sorry. I'm sending the duty manager up right away.
    metadata: {reason: I send the manager when a noise is bad or getting worse.}
  utter_noise_gone:
  - text: I'm glad that it's quiet.
  utter_nothing_to_cancel:
  - text: All right.
  utter_default:
  - text: Sorry, I didn't follow that. I can help with your room's temperature, noise and meals.

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: true
