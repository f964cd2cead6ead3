# Conversations for `rasa test`. No message here is among the demo's examples.
version: "3.1"

stories:
- story: a cold room gets colder, and the guest asks why
  steps:
  - user: good evening to you
    intent: greet
  - action: utter_greet
  - user: it's a touch nippy in here
    intent: room_chilly
  - action: action_set_thermostat
  - action: action_serve_next
  - user: now it's bitterly cold
    intent: room_freezing
  - action: action_set_thermostat
  - action: action_serve_next
  - user: how did you arrive at that?
    intent: fuzzy_why
  - action: action_fuzzy_why

- story: a negated complaint is no complaint
  steps:
  - user: the room isn't cold any more, it's just right
    intent: room_comfortable
  - action: utter_comfortable
  - action: action_serve_next
  - user: thanks ever so much
    intent: thank
  - action: utter_welcome
  - action: action_serve_next

- story: the degree of a noise decides who hears of it
  steps:
  - user: I can faintly hear the TV next door
    intent: noise_slight
  - action: utter_noise_noted
  - action: action_serve_next
  - user: the racket is unbearable now
    intent: noise_severe
  - action: utter_noise_escalated
  - action: action_serve_next

- story: a rating in a negated word
  steps:
  - user: lunch really wasn't very good
    intent: rate_poor
  - action: action_record_rating
  - action: action_serve_next

- story: a note for the manager
  steps:
  - user: could you pass a note to the manager for me?
    intent: leave_note
  - action: note_form
  - active_loop: note_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: action_pass_note
