# Model-written messages that the demo is not trained on, for `rasa-fuzzy evaluate` and `rasa test nlu`.
version: "3.1"

nlu:
- intent: room_freezing
  examples: |
    - it's like an ice box in here
    - the bedroom is bitterly cold
- intent: room_chilly
  examples: |
    - it's on the cool side in here
    - the room isn't quite warm enough
- intent: room_boiling
  examples: |
    - we're melting up here
    - it is unbearably hot in my room
- intent: rate_great
  examples: |
    - best dinner I've had in years
- intent: rate_awful
  examples: |
    - lunch was a complete disgrace
- intent: noise_severe
  examples: |
    - next door's music is deafening
- intent: noise_gone
  examples: |
    - it has gone quiet now, thanks
- intent: ask_wifi
  examples: |
    - how do I get online here?
- intent: ask_towels
  examples: |
    - could we have two more bath towels
- intent: out_of_scope
  examples: |
    - who won the cup in 1966?
    - my laptop fan is very slow
