# How a request may be worded without becoming another. Words are in standard spelling, and "_"
# joins a phrase.

# Courtesies that may stand before and after it.
before: hey hi hello um umm uh hmm oh please so and but ok okay alright now then well also just
  thanks thank_you sorry wait bot out_of_curiosity by_the_way quick_question can_you could_you
  would_you will_you tell_me explain_to_me do_you_know i_wonder i_was_wondering i_am_curious
  i_want_to_know i_would_like_to_know i_want_to i_would_like_to can_i could_i may_i let_me
after: please then exactly instead again for_me to_you to_each_other with_numbers with_the_numbers
