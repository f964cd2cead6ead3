version: "3.1"
nlu:
- intent: who
  examples: |
    - who am i
    - please who am i
- intent: fail
  examples: |
    - break down
    - please break down
- intent: draw
  examples: |
    - draw
    - please draw
- intent: offer
  examples: |
    - offer
    - please offer
- intent: remind
  examples: |
    - remind me
    - please remind me
- intent: count
  examples: |
    - count slowly
    - please count slowly
- intent: custom
  examples: |
    - custom json
    - please custom json
- intent: ring
  examples: |
    - ring the bell
    - please ring the bell
rules:
- rule: who
  steps: [intent: who, action: action_who]
- rule: fail
  steps: [intent: fail, action: action_fail]
- rule: draw
  steps: [intent: draw, action: action_draw]
- rule: offer
  steps: [intent: offer, action: utter_offer]
- rule: remind
  steps: [intent: remind, action: action_remind]
- rule: count
  steps: [intent: count, action: action_count]
- rule: custom
  steps: [intent: custom, action: action_custom]
- rule: ring
  steps: [intent: ring, action: utter_ring]
