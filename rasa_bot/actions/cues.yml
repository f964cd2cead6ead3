# Wording that the skills look for inside a request. Which skill gets the request is decided
# before, by the classifier. Patterns are verbose regular expressions that ignore case.

patterns:
  numbers: >-
    [\s,]* \b (?:and\s+)? (?:with|in|using|show\s+me|give\s+me) \s+ (?:the\s+)?
    (?:numbers|figures|details?) \b (?:\s+please)? \W*$
  every_measure: >-
    [\s,]* \b (?:(?:with|by|in|on|using|under|across|for)\s+)?
    (?: (?:every|each|all|other|different) \s+ (?:(?:of|the|other|four)\s+)* (?:measure|method|metric)s?
    (?:\s+side\s+by\s+side)? | side\s+by\s+side ) \b
  never_mind: >-
    ^\W* (?:never\s*mind|nvm|cancel|forget\s+(?:it|that)|stop|skip(?:\s+it)?|leave\s+it) \W*$
  # A protest that says nothing else, and so is never the message that is meant.
  protest: >-
    ^\W* (?:no+|nope|sorry)? \W* (?: (?:(?:that|this|it)(?:['’]?s|\s+is|\s+was)|you(?:['’]re|\s+are))? \s*
    (?:(?:so|all|just|totally|completely)\s+)? (?:wrong|incorrect|not\s+(?:right|correct|it))
    | you\s+(?:got\s+(?:it|that|me)\s+wrong|misread\s+(?:me|that|it)) | wrong\s+answer ) \W*$
  why_ask: \b you \b .* \b (?:ask|asking|need|want|require) \b | \b (?:this|that|the)\s+question \b
  # What follows this names the intent that the user expected.
  rival: >-
    ^.* (?: \b(?:rather\s+than|instead\s+of) | (?:\bnot|n['’]t|\b(?:is|was|did|would|could)nt)\b )
    (?: .*? \b(?:as|for|pick|choose|say|think|mean|meant|count|call)\b )?
  # What follows this holds both texts, whichever of their words a template has fixed.
  comparing: >-
    ^.*? \bcompare \s+ (?:(?:the|these)\s+(?:two\s+)?(?:sentences|phrases|texts|words)\b:?)?
  with_that: \b (?:that|this) \s+ (?:to|with|and) \b
  the_word: ^the\s+(?:words?|phrase|sentence)\s+
  between_texts: >-
    \s*[,;]?\s+ (?:and|to|with|versus|vs\.?|against|or|&) \s+ | \s*[;|\n]\s* | \s+/\s+
  leaving_out: >-
    \b (?: without | (?:had|did)\s*n['’o]?t | never\s+said | (?:le(?:ft|ave)|leaving|t(?:ook|aken?))\b.*\b(?:out|off|away)
    | remov\w+ | drop\w* | omit\w* | delet\w+ ) \b
  adding: \b (?:add|added|adding) \b
  # The first piece is the new one, except in "replace X with Y".
  replacing: \b (?:replac|swap|chang|switch)\w+ \b
  instead_of: \s+ (?:instead\s+of|rather\s+than|in\s+place\s+of) \s+
  # How two words are to be ranked: "which is colder", "more intense than".
  criterion: >-
    \b (?: (?:which|what)(?:\s+(?:one|word))? (?:\s+is|['’]s|\s+sounds) \s+ (?:the\s+)?
    | (?=(?:(?:more|less)\s+)?\w+\s+than\b) )
    ( (?:more|less|most|least)\s+\w+ | \w+er | \w+est | worse | worst ) \b
  weaker: weak|mild|soft|gentl|(?:less|least)\s+(?:strong|intense|extreme)
  all_scales: \b scales \b

words:
  # Graded words and hedges that a request uses for itself, not as the thing asked about.
  frame: mean means meaning like please about that so way actually even more less most well much
    really_mean exactly know understand want think tell explain show say said word words scale
    strong stronger strongest weaker weakest intense rank order sort compare difference
    change changes effect affect front before after put on_the under above below side only just
    same still never without nothing right make makes sound sounds far use used try wonder
    curious matter matters add added left drop hedge hedges differently different another
  # A piece that only points back at something.
  pointer: it that this they them these those two both one other something anything things texts
    sentences phrases messages words word hedge hedges the each my last message of
  last_message: that this it my_message my_last_message what_i_said what_i_just_said
  # Stems by which a question asks why, whichever message it is about.
  asking: why say said read think make take explain reason message answer mean decide give get put
    come understand tell earlier last just know help ask
  negators: not no never t without hardly
  # Words around an intent's name: "a complaint", "the goodbye intent".
  filler: a an the it that this is was were be been i you my me message intent one as about of for
    just then instead please understand get follow know sure catch said what why do did
