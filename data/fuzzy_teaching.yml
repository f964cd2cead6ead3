version: "3.1"

nlu:
- intent: fuzzy_teach_intent
  examples: |
    - no, I meant {}
    - no, I mean {}
    - nope, I meant {}
    - sorry, I meant {}
    - actually, I meant {}
    - wrong, I meant {}
    - that is wrong, I meant {}
    - that's wrong, I meant {}
    - what I meant was {}
    - no, that was meant as {}
    - that should have been {}
    - the right intent is {}
    - classify that as {}
    - that's wrong
    - that is not what I meant
    - that's not what I meant
    - you misunderstood me
    - you picked the wrong intent

- intent: fuzzy_teach_pair
  examples: |
    - "{}" means {}
    - {word} means {word}
    - {word} means {degree}
    - {degree} means {degree}
    - {word} means "{}"
    - the word {word} means {}
    - remember that {} means {}
    - learn that {} means {}
    - "{}" does not mean {}
    - by "{}" I mean {}
    - when I say {} I mean {}
    - {} is another word for {}
    - {} is slang for {}
    - "{}" is short for {}
    - "{}" is the same as "{}"
    - {} and {} mean the same
    - {} and {} mean the same thing
    - {} and {} are synonyms
    - {} and {} are {} out of {} alike
    - {} and {} are {} out of {} similar
    - "{}" and "{}" are {} similar
    - "{}" and "{}" are {} out of {}
    - "{}" and "{}" are the same
    - "{}" and "{}" are different
    - let me teach you a new word

- intent: fuzzy_undo
  examples: |
    - undo
    - undo that
    - undo the last lesson
    - unlearn that
    - forget what I taught you

rules:
- rule: learn what the last message meant
  steps:
  - intent: fuzzy_teach_intent
  - action: action_fuzzy_teach_intent

- rule: learn a rated pair
  steps:
  - intent: fuzzy_teach_pair
  - action: action_fuzzy_teach_pair

- rule: take back the last lesson
  steps:
  - intent: fuzzy_undo
  - action: action_fuzzy_undo
