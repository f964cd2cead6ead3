version: "3.1"

# The explanation skills of rasa-fuzzy. An example with gaps is a template: {} stands for any words,
# {word} for one word, and {degree} for a hedge or a graded word. Add wordings of your own freely.

nlu:
- intent: fuzzy_why
  examples: |
    - why?
    - why is that?
    - how come?
    - why did you say that?
    - why did you do that?
    - why do you think so?
    - what made you think that?
    - how did you read that?
    - how did you decide that?
    - how did you understand my last message?
    - how did you come to that conclusion?
    - explain
    - explain that
    - explain yourself
    - explain your reasoning
    - can you explain your answer?
    - what is your reasoning?
    - why did you classify it that way?
    - why that intent?
    - why not?
    - why didn't you understand me?
    - what did you think I meant?
    - what came closest?
    - why not {word}
    - why not {word} {word}
    - why not {degree}
    - why not a {}
    - why not an {}
    - why not the {} intent
    - why not "{}"
    - why was that not a {}
    - why wasn't that a {}
    - why wasn't it a {}
    - why isn't that a {}
    - why isn't it a {}
    - why wasn't that {word}
    - why wasn't that {word} {word}
    - why isn't that {word} {word}
    - why didn't you pick {}
    - why didn't you choose {}
    - why didn't you think {}
    - why didn't you read {} as {}
    - why didn't you take {} as {}
    - why didn't you treat {} as {}
    - why didn't you classify {}
    - why did you classify {}
    - why did you read {} as {}
    - why did you think {}
    - why do you think I {}
    - why did you pick {}
    - why did you choose {}
    - why {word} {word} and not {}
    - why {word} {word} rather than {}
    - why {word} {word} instead of {}

- intent: fuzzy_compare
  examples: |
    - how similar are they?
    - how similar are two sentences?
    - compare two sentences
    - compare two texts
    - can you compare two phrases?
    - show every measure
    - show all the measures side by side
    - what do the other measures say?
    - compare them with every measure
    - how similar are {} and {}
    - how similar is {} to {}
    - how similar is {}
    - how similar {} and {} are
    - how alike are {} and {}
    - how close in meaning are {} and {}
    - how close in meaning is {} to {}
    - how close are "{}" and "{}"
    - how close is "{}" to "{}"
    - how different are "{}" and "{}"
    - what is the similarity between {} and {}
    - what is the similarity of {} and {}
    - what is the difference between "{}" and "{}"
    - similarity between {} and {}
    - similarity of {} and {}
    - are {} and {} similar
    - are "{}" and "{}" the same
    - are "{}" and "{}" alike
    - is "{}" similar to "{}"
    - is "{}" the same as "{}"
    - is "{}" like "{}"
    - do {} and {} mean the same
    - do {} and {} mean the same thing
    - does {} mean the same as {}
    - compare "{}"
    - compare "{}" and "{}"
    - compare "{}" with "{}"
    - compare "{}" to "{}"
    - compare "{}" and "{}" {}
    - compare {degree} and {degree}
    - compare {degree} with {degree}
    - compare {degree} to {degree}
    - compare it is {}
    - compare I am {}
    - compare {} is {} and {}
    - compare {} was {} and {}
    - compare {} is {} with {}
    - compare {} was {} with {}
    - compare {} is {} to {}
    - compare the sentences {} and {}
    - compare the phrases {} and {}
    - compare {} by every measure
    - compare {} with every measure
    - "{}" vs "{}"
    - "{}" versus "{}"

- intent: fuzzy_meaning
  examples: |
    - what does that hedge do?
    - what does a hedge do to a word?
    - explain a hedge
    - what does {degree} mean
    - what does "{degree}" really mean
    - what does it mean if I say {degree}
    - what does it mean when I say {degree}
    - what does the word {degree} mean
    - what does the word {degree} do
    - what does {degree} do
    - what does {degree} do to {degree}
    - what does {degree} do to {word}
    - what does {degree} do to the word {}
    - what does "{}" do to "{}"
    - what does {degree} add to {degree}
    - what does adding {degree} do to {degree}
    - what happens to {degree} when I add {degree}
    - what happens to {degree} if I add {degree}
    - what happens when I put {degree} before {degree}
    - what happens if you put {degree} in front of {degree}
    - what effect does {degree} have on {degree}
    - what is the effect of {degree} on {degree}
    - what is the meaning of {degree}
    - what is meant by {degree}
    - what do you understand by {degree}
    - how does {degree} change {degree}
    - how does {degree} change the meaning of {degree}
    - how does {degree} affect {degree}
    - how does {degree} modify {degree}
    - how much does {degree} change {degree}
    - how strong is {degree}
    - how {degree} is {degree}
    - how do you read {degree}
    - how do you interpret {degree}
    - what {degree} means
    - what {degree} does to {degree}
    - explain {degree}
    - define {degree}
    - meaning of {degree}

- intent: fuzzy_what_if
  examples: |
    - what if I had said it differently?
    - what if I had put it another way?
    - what if I had used another word?
    - what if I left out the hedge?
    - and without the hedge?
    - what if I had said {}
    - what if I'd said {}
    - what if I said {}
    - what if I say {degree}
    - what if I had written {}
    - what if I wrote {}
    - what if I had typed {}
    - what if I had used {degree}
    - what if I used {degree}
    - what if I had added {degree}
    - what if I added {degree}
    - what if I add {degree}
    - what if it was {degree}
    - what if it were {degree}
    - what if it had been {degree}
    - what if I hadn't said {}
    - what if I didn't say {}
    - what if I had left out {degree}
    - what if I left out {degree}
    - what if I leave out {degree}
    - what if I removed {degree}
    - what if I remove {degree}
    - what if I remove the {degree}
    - what if I dropped {degree}
    - what if I drop the {degree}
    - what if I replaced {degree} with {degree}
    - what if I replace {degree} with {degree}
    - what if I swapped {degree} for {degree}
    - what if I changed {degree} to {degree}
    - if I had said {}
    - if I said {degree}
    - suppose I had said {}
    - suppose I said {}
    - what would happen if I said {}
    - what would have happened if I had said {}
    - what would you do if I said {}
    - what would you have done if I had said {}
    - would it change if I said {}
    - would it matter if I said {}
    - what about without {degree}
    - without {degree}
    - without the {degree}
    - try it with {degree}
    - what about "{degree}"

- intent: fuzzy_stronger
  examples: |
    - which word is stronger?
    - which is stronger?
    - which of two words is more intense?
    - which is stronger, {degree} or {degree}
    - which is stronger, "{}" or "{}"
    - which is weaker, "{}" or "{}"
    - which is {degree}, {degree} or {degree}
    - which is {degree} {degree} {degree} or {degree}
    - which is more {word}, {degree} or {degree}
    - which is less {word}, {degree} or {degree}
    - which is the {word}, {degree} {degree} or {degree}
    - which is {word}, {degree} or {degree}
    - which one is {word}, {degree} or {degree}
    - which word is {word}, {} or {}
    - what is {word}, {degree} or {degree}
    - what's {word}, {degree} or {degree}
    - is {degree} stronger than {}
    - is {degree} weaker than {}
    - is {degree} {word} than {degree}
    - is {degree} more {word} than {degree}
    - is {degree} less {word} than {degree}
    - is {degree} or {degree} stronger
    - {degree} or {degree}, which is {}
    - rank {degree} and {degree}
    - what is the difference between {degree} and {degree}

- intent: fuzzy_scale
  examples: |
    - show me the scale
    - show me a scale of words
    - what scales do you know?
    - list your scales
    - which scales are there?
    - show me the {} scale
    - show me your {} scale
    - show the {} scale
    - show {word} scale
    - show me the scale for {}
    - show me the scale of {}
    - show the scale for {}
    - draw the {} scale
    - display the {} scale
    - can I see the {} scale
    - let me see the {} scale
    - what does the {} scale look like
    - what is on the {} scale
    - what words are on the {} scale
    - which words are on the {} scale
    - what is the {word} scale
    - what scale is {degree} on
    - temperature scale
    - {word} scale

- intent: fuzzy_numbers
  examples: |
    - show me the numbers
    - show the numbers
    - numbers please
    - with the numbers
    - give me the numbers
    - what are the numbers behind that?
    - show me the figures behind that
    - show me the scores
    - what was your confidence?
    - how confident were you?
    - how sure are you?
    - explain that with numbers

- intent: fuzzy_impression
  examples: |
    - what does it make you think of?
    - give me your impression of a sentence
    - what does {} make you think of
    - what does {} make you think about
    - what do {} make you think of
    - what {} makes you think of
    - what does {} remind you of
    - what does {} bring to mind
    - what does {} evoke
    - what does "{}" suggest
    - what does {} suggest to you
    - what comes to mind when I say {}
    - what comes to mind when you hear {}
    - what comes to mind for {}
    - what comes to mind with {}
    - what do you think of when I say {}
    - what do you think of when you hear {}
    - what do you associate with {}
    - what impression does {} give
    - what impression does {} give you
    - what is your impression of {}
    - give me your impression of {}
    - give me your impressions of {}
    - impressions of {}
    - impression of {}

- intent: fuzzy_connect
  examples: |
    - connect two words
    - how are two words connected?
    - how are the two words related?
    - how are {word} and {word} connected
    - how are {word} and {word} related
    - how are {word} and {word} linked
    - how are the {word} and the {word} connected
    - how are the words {} and {} connected
    - how are "{}" and "{}" connected
    - how is {word} connected to {word}
    - how is {word} connected with {word}
    - how is {word} related to {word}
    - how is {word} linked to {word}
    - how does {word} relate to {word}
    - how {word} and {word} are connected
    - what connects {word} and {word}
    - what connects {word} to {word}
    - what links {word} and {word}
    - what links {word} to {word}
    - what is the connection between {word} and {word}
    - what is the link between {word} and {word}
    - what does {word} have to do with {word}
    - what do {word} and {word} have in common
    - connect {word} and {word}
    - connect "{}" to "{}"

rules:
- rule: explain the last message
  steps:
  - intent: fuzzy_why
  - action: action_fuzzy_why

- rule: compare two texts
  steps:
  - intent: fuzzy_compare
  - action: action_fuzzy_compare

- rule: explain a hedge
  steps:
  - intent: fuzzy_meaning
  - action: action_fuzzy_meaning

- rule: read the last message reworded
  steps:
  - intent: fuzzy_what_if
  - action: action_fuzzy_what_if

- rule: rank graded words
  steps:
  - intent: fuzzy_stronger
  - action: action_fuzzy_stronger

- rule: show a scale
  steps:
  - intent: fuzzy_scale
  - action: action_fuzzy_scale

- rule: give the numbers behind an explanation
  steps:
  - intent: fuzzy_numbers
  - action: action_fuzzy_numbers

- rule: give impressions
  steps:
  - intent: fuzzy_impression
  - action: action_fuzzy_impression

- rule: connect two words
  steps:
  - intent: fuzzy_connect
  - action: action_fuzzy_connect
