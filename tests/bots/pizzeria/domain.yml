version: "3.1"

intents: [greet, order, greet+order, inform, complain, faq, chitchat]
entities: [size, topping]

slots:
  size:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: size}
  topping:
    type: text
    influence_conversation: false
    mappings:
    - {type: from_entity, entity: topping}

forms:
  order_form:
    required_slots: [size, topping]

responses:
  utter_greet: [text: Hello.]
  utter_sorry: [text: Sorry about that.]
  utter_ask_size: [text: "Which size?"]
  utter_ask_topping: [text: "Which topping?"]
  utter_ordered: [text: "One {size} pizza with {topping}."]
  utter_faq/hours: [text: We open from noon to ten.]
  utter_faq/payment: [text: Cash or card.]
  utter_chitchat/name: [text: I am the pizzeria's bot.]
  utter_chitchat/joke: [text: Mine are too cheesy.]
