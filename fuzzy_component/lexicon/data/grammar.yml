# Closed word classes that the reader needs. "_" joins a phrase.

# Chat spellings and contractions, and the words they stand for.
spellings:
  "can't": can not
  cant: can not
  cannot: can not
  "won't": will not
  wont: will not
  "shan't": shall not
  "ain't": is not
  aint: is not
  dont: do not
  doesnt: does not
  didnt: did not
  isnt: is not
  arent: are not
  wasnt: was not
  werent: were not
  hasnt: has not
  havent: have not
  hadnt: had not
  couldnt: could not
  wouldnt: would not
  shouldnt: should not
  neednt: need not
  mustnt: must not
  "it's": it is
  "that's": that is
  "there's": there is
  "here's": here is
  "what's": what is
  "where's": where is
  "how's": how is
  "who's": who is
  "when's": when is
  "he's": he is
  "she's": she is
  "something's": something is
  "everything's": everything is
  "nothing's": nothing is
  "let's": let us
  im: i am
  ive: i have
  thats: that is
  hows: how is
  doin: doing
  goin: going
  whats: what is
  wheres: where is
  theres: there is
  youre: you are
  theyre: they are
  kinda: kind of
  sorta: sort of
  wanna: want to
  gonna: going to
  gotta: got to
  dunno: do not know
  idk: i do not know
  lil: little
  rly: really
  rlly: really
  vv: very very
  abit: a bit
  alot: a lot
  pls: please
  plz: please
  thx: thanks
  u: you
  ur: your
  gr8: great
  luv: love
  gud: good
  tho: though
  cuz: because
  coz: because

# Everyday words that WordNet and the encoder's vocabulary lack, and that are no typos.
modern: login logout logon signup signin wifi username passcode inbox emoji selfie hashtag
  chatbot podcast webinar ebook voicemail paypal venmo whatsapp tiktok bitcoin crypto cashback
  contactless topup todo texted texting googled unfollow unmute unfreeze unlink reinstall resend
  rebook preorder yep yup nah nope lol omg btw fyi tbh imo hiya heya ugh yay aircon ramen

endings: {"n't": not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would}

classes:
  article: a an
  definite: the my your our his her their its this these those
  determiner: a an the my your our his her their its this that these those some any every each
    another no
  subject: i we you he she it they there
  pronoun: i we you he she it they me us him them this that there here everything something
    anything things everyone myself
  copula: am is are was were be been being 's feel feels felt feeling seem seems seemed look
    looks looked looking sound sounds sounded get gets got getting become became becoming taste
    tastes tasted smell smells smelled stay stays stayed remain remains
  finite: am is are was were 's has have had does do did will would can could should
  auxiliary: do does did have has had will would shall should can could may might must
  preposition: in on at of for with from to by about as than into over under after before
    during through like near per up out off
  conjunction: and or but nor so yet
  filler: just still also always ever again now then please yet already anymore too very
    really quite not never today tonight yesterday tomorrow all both either lately
  wh: what why how when where who which whether
  # "I don't think it is good" denies "good"; "I can't sleep it is so hot" does not.
  raising: think believe say call find consider suppose reckon sure expect
  wanting: want wants wanted need needs wish like intend plan going interested
  request: make turn set want need like prefer get give put keep have find show something
  counterfactual: could should wish wished expected hoped hoping
  # Verbs that are graded only with a subject ("I like it", but "like a fridge").
  needs_subject: like
  # Words that are read only when hedged or negated, since most uses state no degree.
  quiet: want need work understand never much new right same further total entire complete
    full problem trouble issue error may maybe perhaps some known expected true whenever
    possible normal usual regular daily close near lit well worth sure
  # Words that lists of sentiment hold, but that bots hear in a neutral sense.
  ungraded: please thank thanks help support credit interest charge cancel yes yeah no stop pay
    share accept join allow gift save reach play party friend care hope wish ticket fee balance
    limit block alarm lock drop cut leave miss definitely sorry welcome dear benefit reward bonus
    value matter number top pending still last next other first one whole otherwise well going gone used made got given enough
  # Adverbs that do not carry their adjective's meaning.
  plain_adverb: hardly lately shortly nearly really actually currently presently barely simply
    largely fairly highly mostly namely likely early only surely totally entirely completely
    absolutely exactly recently normally certainly definitely seriously honestly kindly
    necessarily
  greeting: hey hi hello hiya heya yo um umm uh hmm
  'yes': yes yeah yep
  bare_answer: no nope nah oh well um it that they he she i am is was are were so really actually
    honestly indeed about around maybe say would a an or on scale of from to out
  bare_frame: it that this they he she i we a an the my our am is 's was are were feels feel . !
  link: and also plus but too
  superlative: best worst most
  comparative: better worse more less further farther fewer

# Words that start a clause. After a contrast the later clause leads; a concession gives way.
contrast: but however yet nevertheless nonetheless
concession: although though despite whereas even_though even_if
condition: if unless
joiner: because since when while until which so_that

# Phrases that hold a negator or a graded word and mean neither.
idioms: not_only not_just not_merely why_not no_wonder no_doubt without_a_doubt without_doubt
  no_matter or_not not_to_mention if_not not_least last_but_not_least can_not_help
  can_not_believe could_not_believe never_mind no_less nonetheless as_well as_well_as
  good_morning good_afternoon good_evening good_night good_day good_bye best_regards
  kind_regards as_long_as as_far_as as_soon_as so_far by_far at_least at_most at_best
  hot_water hot_tub hot_dog hot_chocolate ice_cream hard_drive fast_food high_school
  what_kind_of which_kind_of any_kind_of some_kind_of this_kind_of that_kind_of the_kind_of
  what_sort_of any_sort_of some_sort_of the_sort_of would_rather would_like
  would_love thank_you thanks right_here right_there make_sure had_better for_good
  to_be_honest to_be_fair to_be_clear to_be_sure long_story_short in_short fair_enough
  i_am_afraid_that i_am_afraid_the i_am_afraid_it i_am_afraid_my by_the_way
