# How a request may be worded without becoming another. Words are in standard spelling, and "_"
# joins a phrase.

# Courtesies that may stand before and after it.
before: hey hi hello um umm uh hmm oh please so and but ok okay alright now then well also just
  thanks thank_you sorry wait bot out_of_curiosity by_the_way quick_question can_you could_you
  would_you will_you tell_me explain_to_me do_you_know i_wonder i_was_wondering i_am_curious
  i_want_to_know i_would_like_to_know i_want_to i_would_like_to can_i could_i may_i let_me
after: please then exactly instead again for_me to_you to_each_other with_numbers with_the_numbers

# Words that count as one in a request that only nearly fits an example.
same:
  that: it this these those they them
  is: "'s are was were be been am"
  do: does did done
  what: which
  a: an the
  and: or versus vs
  show: see display draw view list give
  say: said wrote written write typed type
  answer: reply respond response
  way: like
  choose: pick picked chose chosen select selected
  decide: decision determine conclude infer
  read: interpret understand understood classify classified parse
  explain: justify
  reasoning: reason rationale logic explanation
  similar: alike similarity
  connect: connected connection link linked relate related relation relationship
  number: figure score
  stronger: strongest
  weaker: weakest milder
  measure: metric method
  sentence: text phrase
  confident: sure certain
  effect: affect modify alter

# Any other function word weighs 1, and a content word 3.
weights:
  0.25: a me really actually just exactly so one some would can could will have had has
  0.5: is do of to for on in with
  2: why how not if my i

# A near fit has the same question words as its example.
asking: what why how if
