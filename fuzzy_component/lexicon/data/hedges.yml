# Hedges by kind, as "strength: phrases". "_" joins a phrase.
#
# An intensifier's or downtoner's strength is how far it moves a plain word that stands at 0.5.
# Figures under `published` are Table II of Adel, Crockett, Crispin, Carvalho and Chandran (2019).
# Every other figure is model-labelled.

published:
  below: [shift, -0.3023]
  approximately: [approximator, -0.0437]
  neighbouring: [approximator, -0.0394]
  roughly: [approximator, -0.0393]
  about: [approximator, -0.0227]
  around: [approximator, -0.02]
  quite: [intensifier, 0.0589]
  indeed: [intensifier, 0.0625]
  definitely: [intensifier, 0.0915]
  positively: [intensifier, 0.1565]
  very: [intensifier, 0.285]
  above: [shift, 0.2971]

before:
  intensifier:
    0.02: rather pretty actually
    0.08: certainly clearly obviously surely honestly plainly simply evidently even more
      increasingly consistently undoubtedly
    0.15: genuinely noticeably notably distinctly decidedly undeniably markedly plenty
      surprisingly unexpectedly suspiciously strangely oddly refreshingly pleasantly literally
    0.22: more_than_a_little more_than_a_bit particularly especially considerably significantly substantially unusually truly that
      real well mighty awful much far a_lot lots loads heaps jolly darn most uncomfortably
      annoyingly disappointingly unpleasantly uncommonly delightfully
    0.27: really so such highly strongly greatly deeply heavily thoroughly seriously way damn
      dead hella badly downright sorely richly wonderfully beautifully frustratingly a_great_deal
      a_whole_lot stinking proper
    0.32: super totally completely entirely fully wholly perfectly altogether awfully terribly
      remarkably strikingly acutely bloody damned freaking frigging fricking flipping mega uber
      crazy wicked ever_so flat-out severely bitterly gravely abnormally 100_%
    0.37: so_so extremely absolutely utterly hugely immensely intensely profoundly vastly wildly
      exceptionally dreadfully horribly frightfully painfully desperately dangerously ultra
      amazingly shockingly alarmingly woefully hopelessly fucking stupidly brutally fiercely
      massively enormously tremendously exceedingly supremely terrifically stunningly critically
      nothing_short_of nothing_but radically drastically frighteningly disgustingly
    0.42: incredibly unbelievably extraordinarily ridiculously insanely outrageously absurdly
      astonishingly astoundingly phenomenally fantastically spectacularly staggeringly beyond
      horrendously appallingly obscenely ludicrously terrifyingly colossally monumentally
      breathtakingly blisteringly exorbitantly
    0.46: unbearably excruciatingly intolerably impossibly infinitely unspeakably unimaginably
      indescribably agonisingly agonizingly astronomically mind-blowingly inconceivably
  downtoner:
    -0.05: mostly largely mainly generally quite_a_bit
    -0.1: fairly reasonably relatively comparatively
    -0.16: moderately kind_of sort_of partly partially semi half passably tolerably
    -0.2: somewhat a_little_on_the on_the less to_some_extent
    -0.26: a_bit a_little a_little_bit bit a_bit_of a_bit_of_a mildly lightly a_shade a_trifle
      only just_a_bit just_a_little modestly
    -0.29: slightly a_tad a_touch tad a_touch_of a_wee_bit a_mite vaguely faintly a_hint_of
    -0.35: marginally a_tiny_bit a_teeny_bit a_smidge a_smidgen minimally ever_so_slightly
      a_fraction fractionally a_hair
  approximator:
    -0.04: more_or_less basically essentially practically virtually pretty_much apparently
      seemingly arguably supposedly
    -0.08: almost nearly just_about close_to borderline bordering_on verging_on possibly maybe
      perhaps probably
  excess:
    0.12: too overly unduly
    0.3: excessively
  shift:
    -0.3: under
  # These stand between a negator and the word, and make the denial firm: "not at all good".
  emphasis:
    0.28: at_all remotely even_remotely the_least_bit in_the_least in_any_way even_slightly

after:
  intensifier:
    0.0625: indeed
    0.25: a_lot lots loads so_much very_much a_great_deal a_ton big_time for_sure so_bad
    0.4: as_hell as_heck as_fuck af as_anything as_can_be like_hell like_crazy like_mad to_death
      to_bits to_the_bone to_the_core beyond_belief beyond_words in_the_extreme as_ice
  downtoner:
    -0.15: in_places in_parts to_some_extent to_a_degree up_to_a_point i_guess i_suppose
    -0.2: side
  approximator:
    -0.12: ish
    -0.04: or_so more_or_less
  sufficiency:
    -0.2: enough
  negator:
    1.0: gone stopped went_away gone_away disappeared subsided
  emphasis:
    0.28: at_all in_the_least in_the_slightest whatsoever one_bit in_any_way by_any_means

# A negator's strength scales how far past the middle the word lands.
negators:
  1.0: not no never without neither nor nothing none nobody nowhere no_one no_longer lack lacks
    lacked lacking lack_of devoid_of fails_to failed_to fail_to unable_to stopped less_than
    zero non free_of free_from rather_than instead_of
  1.35: not_nearly far_from anything_but nowhere_near by_no_means in_no_way the_opposite_of
  0.75: hardly scarcely rarely seldom almost_never hardly_ever
  0.45: barely not_quite not_exactly not_entirely not_always not_necessarily
  0.65: not_really

# The encoder hears a user's own hedge as the one of these that is nearest in strength.
plain: marginally slightly a_bit somewhat fairly quite noticeably very extremely incredibly

# Hedges that also have an ordinary use, and so count only right next to the word they grade.
adjacent_only: that well real awful far most dead crazy wicked proper only about around above
  below under half on_the beyond such way bit side even more less mighty plenty neighbouring
  pretty super stinking much simply actually maybe perhaps probably possibly lots loads heaps
