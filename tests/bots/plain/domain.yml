version: "3.1"
intents: [who, fail, draw, offer, remind, count, custom, ring]
actions:
- action_who
- action_fail
- action_draw
- action_remind
- action_count
- action_custom
- action_echo
responses:
  utter_ring:
  - text: Time is up.
  utter_offer:
  - text: Pick one.
    buttons:
    - title: Who (really)?
      payload: /who
    - title: Draw
      payload: /draw
