version: "3.1"

nlu:
- intent: greet
  examples: |
    - hello
    - hi there
    - good evening
- intent: order
  examples: |
    - I want a pizza
    - I would like to order a [large](size) pizza
    - get me a [small](size) pizza with [ham](topping)
    - a [big]{"entity": "size", "value": "large"} pizza with [olives](topping) please
    - can I order a pizza with [mushrooms](topping)
- intent: greet+order
  examples: |
    - good evening, how are you? I want a pizza
    - good morning, nice to meet you, one pizza please
- intent: inform
  examples: |
    - [large](size)
    - [small](size)
    - a [big](size:large) one
    - a [small](size) one
    - [ham](topping)
    - [olives](topping)
    - with [mushrooms](topping)
    - with [ham](topping)
    - with [champignons](topping)
- intent: complain
  examples: |
    - my pizza is cold
    - the food arrived burnt
    - the crust was really soggy
- intent: faq/hours
  examples: |
    - when are you open?
    - what time do you close?
    - are you open on Sundays?
- intent: faq/payment
  examples:
  - text: how can I pay?
  - text: |
      do you take cards?
    metadata: {source: chat}
  - text: is cash accepted?
- intent: chitchat/name
  examples: |
    - what is your name?
    - who are you?
- intent: chitchat/joke
  examples: |
    - tell me a joke
    - say something funny
- synonym: mushrooms
  examples: |
    - champignons
- lookup: topping
  examples: |
    - ham
    - olives
    - mushrooms
    - champignons
