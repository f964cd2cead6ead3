version: "3.1"

nlu:
- intent: greet
  examples: |
    - hello
    - hi
    - hey there
    - good morning
    - good evening

- intent: goodbye
  examples: |
    - bye
    - goodbye
    - see you later
    - good night
    - that is all

- intent: thank
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - cheers
    - much appreciated

- intent: ask_help
  examples: |
    - help
    - what can you do?
    - how does this work?
    - what can I ask you?

- intent: ask_wifi
  examples: |
    - what is the wifi password?
    - how do I get online?
    - is there internet in the room?
    - wifi

- intent: ask_checkout
  examples: |
    - when is check-out?
    - what time do I have to leave?
    - when must I check out?
    - how late can I keep the room?

- intent: ask_breakfast_hours
  examples: |
    - when is breakfast?
    - what time is breakfast served?
    - where can I have breakfast?
    - how late does breakfast run?

- intent: ask_towels
  examples: |
    - I need more towels
    - can you send up fresh towels?
    - there are no towels in the bathroom
    - towels please

- intent: room_freezing
  examples: |
    - it is extremely cold in here
    - I am freezing
    - the room is very cold
    - it feels icy
    - my room is far too cold
    - make it much warmer
    - the thermometer says 12 degrees
    - I can't stop shivering in this room

- intent: room_chilly
  examples: |
    - it is a bit cold in here
    - I am slightly chilly
    - the room is a little cool
    - it feels somewhat cold
    - my room is not warm enough
    - could you make it a bit warmer?
    - turn the heating up
    - raise the temperature
    - increase the heat
    - now I am getting cold
    - turn the air conditioning down
    - it is only 18 degrees in here

- intent: room_comfortable
  examples: |
    - the temperature is fine
    - I am comfortable now
    - the room feels just right
    - it is pleasant in here
    - it is neither hot nor cold
    - the heating is perfect
    - leave the thermostat as it is

- intent: room_warm
  examples: |
    - it is a bit warm in here
    - I am slightly hot
    - the room is a little stuffy
    - it feels somewhat hot
    - my room is not cool enough
    - could you make it a bit cooler?
    - turn the heating down
    - lower the temperature
    - decrease the heat
    - now I am getting hot
    - it is 25 degrees in here

- intent: room_boiling
  examples: |
    - it is extremely hot in here
    - I am boiling
    - the room is very hot
    - it feels scorching
    - my room is far too hot
    - make it much cooler
    - the thermometer says 31 degrees
    - I am dripping with sweat in this room

- intent: set_temperature
  examples: |
    - set the thermostat to 22
    - I would like it at 19 degrees
    - make the room 24 degrees please
    - can you put the heating on 20?
    - turn it down to 18
    - turn it up to 25

- intent: rate_awful
  examples: |
    - breakfast was terrible
    - the food was disgusting
    - awful service
    - my stay has been really bad
    - the worst dinner I have ever had
    - the staff were extremely rude
    - one star

- intent: rate_poor
  examples: |
    - breakfast was a bit disappointing
    - the food was not great
    - the service could be better
    - my stay has been rather poor
    - dinner was bland
    - the staff were not very helpful
    - my coffee was cold
    - the meal arrived lukewarm
    - two stars

- intent: rate_fair
  examples: |
    - breakfast was okay
    - the food was decent
    - the service was fine
    - my stay has been alright
    - dinner was average
    - the staff were polite enough
    - three stars

- intent: rate_good
  examples: |
    - breakfast was good
    - the food was tasty
    - the service was pretty good
    - I am enjoying my stay
    - I liked dinner
    - the staff were helpful
    - four stars

- intent: rate_great
  examples: |
    - breakfast was excellent
    - the food was delicious
    - wonderful service
    - my stay has been fantastic
    - I loved dinner
    - the staff were extremely friendly
    - the best meal I have had in years
    - five stars

- intent: noise_slight
  examples: |
    - the neighbours are a bit loud
    - there is a little noise from next door
    - the music upstairs is slightly loud
    - the corridor is somewhat noisy
    - I can hear some noise

- intent: noise_severe
  examples: |
    - the neighbours are extremely loud
    - there is a terrible noise from next door
    - the music upstairs is deafening
    - the corridor is way too noisy
    - the people next door are screaming
    - the noise is getting worse
    - it is even louder now
    - I can't sleep for the noise

- intent: noise_gone
  examples: |
    - it is quiet now
    - the neighbours are no longer loud
    - there is no noise any more
    - next door has gone silent
