version: "3.1"

nlu:
- intent: leave_note
  examples: |
    - I want to leave a note for the manager
    - can I leave a message?
    - take a note for the manager
    - please pass a message to reception

- intent: cancel
  examples: |
    - never mind
    - forget it
    - cancel that
    - no note after all
    - I have changed my mind
    - don't bother

rules:
- rule: start a note
  steps:
  - intent: leave_note
  - action: note_form
  - active_loop: note_form

- rule: pass the note on
  condition:
  - active_loop: note_form
  steps:
  - action: note_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: action_pass_note
