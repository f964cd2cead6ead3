# The named scales and their anchor words. Positions run from -1 to 1 and are model-labelled.
#
# ends      plain words for the low and the high end
# good      which part of the scale people prefer: high, low, middle or none
# matters   how strongly a place on the scale implies approval (default 1)
# physical  a word's sense on this scale is for things, not for people or ideas
# amount    the scale says how much of something there is ("a tiny leak", "a huge leak")
# cues      nouns that choose this scale for a word with several senses
# anchors   measurements in `unit`, in rising order, each with its position
# words     position: words. "_" joins a phrase; /v and /n mark a verb or a noun that could be
#           taken for an adjective; "?" marks a sense that needs a cue or a fitting subject.
#
# A word's default sense is its first unmarked one in this file.

temperature:
  ends: [cold, hot]
  good: middle
  physical: true
  cues: room air water weather day night morning evening soup coffee tea drink shower pool bath
    temperature heating radiator breeze wind outside inside here fever oven beer house climate
  unit: °c
  anchors: {0: -0.98, 10: -0.85, 15: -0.55, 18: -0.28, 21: 0, 24: 0.28, 27: 0.55, 32: 0.85, 40: 0.98}
  words:
    -0.95: arctic glacial subzero sub-zero ice-cold ice_cold freezing_cold hypothermic siberian
    -0.9: freezing frozen frigid polar perishing freeze/v stone_cold bitter?
    -0.8: icy frosty wintry biting? numbing
    -0.7: shivering shiver/v
    -0.55: cold coldness
    -0.4: chilly chilled nippy draughty drafty chill/n unheated shivery parky
    -0.3: cool brisk? crisp? fresh?
    -0.15: coolish
    0.0: room_temperature temperate
    0.08: lukewarm tepid mild?
    0.2: warmish balmy
    0.35: warm warmth heated
    0.45: toasty stuffy muggy
    0.6: hot sweaty sweating sweat/v sultry feverish tropical
    0.75: steaming overheated overheating steamy stifling
    0.88: boiling sweltering baking roasting burning sizzling melting fiery torrid piping_hot
    0.95: scorching scalding searing blistering blazing broiling red-hot white-hot boiling_hot

quality:
  ends: [bad, good]
  good: high
  cues: idea job work service movie film show app feature product experience review performance
    that this
  words:
    -0.97: abysmal atrocious horrendous godawful god-awful execrable abominable horrific worst
      unwatchable irredeemable diabolical hellish
    -0.88: terrible awful horrible dreadful appalling horrid disastrous deplorable wretched
      disgraceful abomination nightmare disaster catastrophe travesty fiasco debacle vile
      insufferable trainwreck train_wreck dumpster_fire shitty shit ghastly
    -0.78: pathetic lousy rubbish garbage trash crap crappy worthless useless dismal woeful
      unacceptable suck/v stink/v rotten? junk hopeless inept shambles disgrace dire shameful
      pitiful lamentable waste/n waste_of_time waste_of_money botched incompetent amateurish
    -0.65: no_point nasty shoddy crummy failure mess dud flop lame pointless a_joke ruined wasted
    -0.55: bad poor worse inferior disappointing disappointment letdown let_down substandard
      unsatisfactory inadequate defective unpleasant sloppy misfire cheesy tacky trashy
      unsatisfying unhelpful falls_flat fell_flat falls_apart clumsy muddled
    -0.42: subpar sub-par below_par second-rate weak? flawed lacking underwhelming lacklustre
      lackluster unimpressive forgettable overrated deficient unconvincing flaw falls_short
      fell_short room_for_improvement thumbs_down
    -0.28: mediocre meh uneven patchy imperfect iffy unremarkable nothing_special spotty
      so-so so_so ho-hum
    0.0: average middling ordinary mixed moderate?
    0.12: passable tolerable
    0.2: okay ok alright all_right adequate acceptable fair? serviceable watchable
    0.3: fine decent satisfactory reasonable competent respectable can_not_complain
      no_complaints no_complaint
    0.5: good nice better well solid? pleasant worthwhile cool? neat? positive helpful useful
      effective worthy satisfying valuable recommend/v recommended worth improved thumbs_up
      well-made well-acted well-written well-done well_done successful commendable
    0.62: lovely impressive admirable enjoyable sweet? just_right spot_on quality/n? polished
      accomplished rewarding refreshing memorable treat/n? pleasure
    0.75: great splendid delightful remarkable super first-rate first-class top-notch top_notch
      ideal terrific grand? gem delight/n winner killer? ace
    0.86: excellent wonderful fantastic amazing awesome brilliant superb fabulous marvellous
      marvelous outstanding terrific incredible stellar epic five-star five_stars triumph
      glorious must-see exemplary
    0.95: perfect best exceptional extraordinary phenomenal magnificent spectacular flawless
      sensational sublime impeccable masterpiece masterful perfection exquisite stupendous
      world-class unbeatable priceless invaluable mind-blowing out_of_this_world second_to_none
      blew_me_away blown_away

size:
  ends: [small, big]
  good: none
  physical: true
  amount: true
  cues: size room shirt shoes bed portion box font text screen
  words:
    -0.97: microscopic infinitesimal
    -0.9: minuscule miniscule teeny teensy minute? itty-bitty
    -0.8: tiny miniature diminutive puny wee
    -0.6: cramped undersized pint-sized poky
    -0.5: small little petite
    -0.35: compact smallish
    0.0: medium midsize mid-sized medium-sized
    0.3: sizeable sizable biggish largish roomy
    0.5: big large spacious bulky hefty
    0.62: oversized extensive
    0.78: huge giant jumbo
    0.87: enormous massive vast immense tremendous whopping
    0.95: gigantic colossal gargantuan humongous mammoth ginormous titanic monumental

distance:
  ends: [near, far]
  good: none
  cues: away walk drive station beach airport centre center town distance
  words:
    -0.9: adjacent next_door adjoining
    -0.7: nearby around_the_corner
    -0.5: near close neighbouring neighboring walkable
    0.5: far further farther
    0.68: distant far_away outlying
    0.85: remote faraway miles_away far-flung
    0.95: middle_of_nowhere

length:
  ends: [short, long]
  good: none
  amount: true
  cues: wait queue line time delay cable sleeve trip
  words:
    -0.85: momentary fleeting
    -0.65: brief
    -0.5: short
    0.5: long
    0.65: lengthy prolonged extended overlong
    0.8: protracted ages
    0.95: endless interminable eternal never-ending forever eternity everlasting

height:
  ends: [low, high]
  good: none
  amount: true
  words:
    -0.9: rock-bottom
    -0.5: low
    0.35: elevated raised
    0.5: high tall
    0.72: lofty
    0.9: towering soaring sky-high through_the_roof

width:
  ends: [narrow, wide]
  good: none
  physical: true
  words:
    -0.92: emaciated skeletal
    -0.78: gaunt scrawny bony paper-thin
    -0.65: skinny
    -0.5: thin narrow
    -0.35: slim slender lean
    0.3: plump chubby stocky stout
    0.5: wide thick broad overweight
    0.62: fat
    0.88: obese

fit:
  ends: [tight, loose]
  good: middle
  physical: true
  words:
    -0.9: skintight skin-tight
    -0.55: tight pinch/v
    -0.25: snug
    0.55: loose slack
    0.72: baggy

weight:
  ends: [light, heavy]
  good: none
  physical: true
  amount: true
  cues: bag suitcase luggage box parcel package load laptop weight traffic rain
  words:
    -0.92: weightless featherweight
    -0.5: light lightweight
    0.55: heavy weighty
    0.85: leaden weighs_a_ton

age:
  ends: [young, old]
  good: none
  words:
    -0.95: newborn brand_new brand-new
    -0.8: infant cutting-edge
    -0.6: juvenile
    -0.5: young new youthful
    -0.35: recent modern adolescent teenage
    0.0: middle-aged
    0.25: mature
    0.4: dated ageing aging
    0.5: old old-fashioned
    0.65: elderly aged outdated pensionable vintage
    0.8: antique antiquated obsolete archaic geriatric
    0.93: ancient prehistoric primeval

frequency:
  ends: [rare, frequent]
  good: none
  words:
    -0.97: never unheard-of
    -0.8: hardly_ever almost_never once_in_a_blue_moon
    -0.7: rarely seldom rare
    -0.5: infrequent uncommon sporadic
    -0.3: occasional once_in_a_while now_and_then now_and_again from_time_to_time
      every_so_often intermittent
    -0.1: sometimes at_times on_and_off periodic
    0.35: regular common recurring
    0.5: often frequent
    0.62: usually repeatedly habitual widespread prevalent most_of_the_time most_days
    0.75: daily every_day every_night again_and_again over_and_over persistent
    0.9: constant continual continuous every_time all_day all_night ubiquitous
    0.97: always all_the_time nonstop non-stop incessant perpetual

membership:
  ends: [partial, complete]
  good: none
  amount: true
  words:
    -0.95: empty
    -0.7: marginal
    -0.45: incomplete insufficient unfinished
    -0.3: partial
    0.0: halfway
    0.25: sufficient
    0.8: full thorough comprehensive
    0.9: complete total entire
    0.97: absolute utter exhaustive

quantity:
  ends: [few, many]
  good: none
  amount: true
  words:
    -0.97: none nonexistent non-existent
    -0.8: negligible minimal next_to_nothing
    -0.65: scarce scant meagre meager paltry measly
    -0.5: few sparse limited fewer skimpy
    -0.25: modest a_handful
    0.4: considerable
    0.5: much plenty ample numerous substantial generous?
    0.65: plentiful lots loads heaps
    0.8: abundant copious tons bountiful excessive
    0.95: countless innumerable infinite unlimited limitless

severity:
  ends: [mild, severe]
  good: low
  matters: 0.6
  amount: true
  cues: problem issue bug damage injury leak crack error symptom outage pain headache ache delay
    rash cough burn cut bleeding scratch dent noise smell
  words:
    -0.85: trivial trifling insignificant
    -0.65: slight cosmetic superficial faint?
    -0.55: minor mild light?
    -0.3: manageable bearable
    0.0: moderate
    0.3: noticeable significant
    0.55: serious major
    0.72: severe acute grave intense drastic sharp?
    0.85: critical extreme unbearable intolerable overwhelming crippling
    0.96: catastrophic devastating life-threatening fatal

speed:
  ends: [slow, fast]
  good: high
  matters: 0.7
  cues: internet wifi connection delivery service app car train download
  words:
    -0.92: glacial? snail's_pace standstill
    -0.78: crawling takes_forever took_forever taking_forever
    -0.62: sluggish laggy plodding lag/v
    -0.5: slow
    -0.25: leisurely unhurried gradual
    0.35: brisk prompt
    0.5: fast quick
    0.65: rapid speedy swift snappy zippy
    0.93: instant instantaneous lightning-fast lightning_fast blazing? breakneck supersonic

punctuality:
  ends: [early, late]
  good: low
  matters: 0.7
  words:
    -0.7: premature
    -0.5: early ahead_of_schedule
    -0.15: on_time punctual timely
    0.5: late delayed delay behind_schedule tardy
    0.7: overdue

brightness:
  ends: [dark, bright]
  good: none
  physical: true
  cues: room light lights lamp screen display lighting colour color sky sun outside here
  words:
    -0.96: pitch-black pitch_black pitch_dark pitch-dark
    -0.6: dark unlit
    -0.5: gloomy? murky
    -0.35: dim dull? shadowy dusky faint?
    0.3: light? lit
    0.55: bright sunny shiny well-lit
    0.72: luminous radiant vivid brilliant?
    0.85: glaring dazzling?
    0.96: blinding

loudness:
  ends: [quiet, loud]
  good: low
  matters: 0.6
  cues: music sound volume noise voice tv speaker neighbour neighbor party audio
  words:
    -0.95: silent inaudible soundless noiseless silence
    -0.7: hushed muted
    -0.5: quiet faint soft? muffled peaceful low?
    0.2: audible
    0.5: loud noisy noise high?
    0.7: rowdy raucous booming racket din shouting yelling banging
    0.85: blaring blasting screaming thunderous piercing
    0.96: deafening ear-splitting earsplitting

strength:
  ends: [weak, strong]
  good: high
  matters: 0.5
  amount: true
  cues: signal coffee pressure wind password
  words:
    -0.9: powerless helpless
    -0.72: feeble frail flimsy fragile
    -0.5: weak watery
    -0.25: gentle delicate
    0.5: strong sturdy solid tough?
    0.7: powerful potent robust forceful
    0.85: mighty fierce overpowering
    0.96: invincible indestructible unbreakable

firmness:
  ends: [soft, hard]
  good: none
  physical: true
  cues: bed mattress pillow seat chair bread cushion sofa meat steak
  words:
    -0.8: mushy
    -0.65: squishy saggy
    -0.5: soft tender
    0.35: firm
    0.55: hard? stiff tough?
    0.75: rigid
    0.93: rock-hard rock_hard

price:
  ends: [cheap, expensive]
  good: low
  matters: 0.7
  cues: price prices cost fee fees bill rate rates fare rent charge
  words:
    -0.95: free_of_charge
    -0.85: dirt_cheap dirt-cheap a_steal
    -0.65: bargain
    -0.55: cheap low?
    -0.4: inexpensive affordable economical budget low-cost
    -0.2: reasonable? fair? reasonably_priced
    0.42: pricey pricy dear?
    0.55: expensive costly high? steep upscale
    0.72: overpriced
    0.86: unaffordable rip-off ripoff rip_off a_fortune outrageous?
    0.95: exorbitant extortionate astronomical prohibitive daylight_robbery an_arm_and_a_leg

difficulty:
  ends: [easy, hard]
  good: low
  matters: 0.4
  cues: exam test question task level game puzzle homework lesson course exercise problem
  words:
    -0.92: effortless trivial? piece_of_cake a_breeze child's_play
    -0.5: easy simple
    -0.4: straightforward uncomplicated basic intuitive
    -0.2: doable manageable?
    0.35: tricky fiddly
    0.5: hard difficult challenging tough complicated complex struggle/v
    0.65: demanding taxing strenuous
    0.82: arduous gruelling grueling daunting formidable brutal?
    0.96: impossible? insurmountable unsolvable

pain:
  ends: [painless, painful]
  good: low
  words:
    -0.6: painless pain-free
    0.2: twinge niggle
    0.28: tender? discomfort itchy
    0.38: sore achy ache/v aching sting/v
    0.52: pain painful hurt/v headache toothache backache stomachache cramp
    0.7: throbbing stabbing migraine pounding
    0.9: killing_me splitting_headache torture
    0.96: agony agonising agonizing excruciating

health:
  ends: [ill, healthy]
  good: high
  words:
    -0.95: dying
    -0.7: diseased bedridden
    -0.55: sick ill unhealthy nauseous injured
    -0.38: unwell queasy dizzy under_the_weather
    0.5: healthy
    0.8: thriving

urgency:
  ends: [relaxed, urgent]
  good: none
  words:
    -0.8: whenever no_rush no_hurry take_your_time at_your_convenience
    -0.55: can_wait eventually low_priority sometime someday when_you_can
    0.25: soon
    0.45: pressing hurry rush time-sensitive
    0.62: urgent high_priority
    0.82: asap as_soon_as_possible right_away straight_away at_once top_priority
    0.92: immediate right_now this_instant
    0.97: emergency

importance:
  ends: [unimportant, important]
  good: none
  words:
    -0.8: irrelevant meaningless
    -0.5: unimportant unnecessary optional
    0.3: relevant notable
    0.5: important necessary
    0.8: essential crucial
    0.9: vital indispensable imperative paramount

likelihood:
  ends: [unlikely, likely]
  good: none
  words:
    -0.97: impossible no_chance no_way inconceivable
    -0.45: doubtful implausible
    -0.25: uncertain unsure
    0.0: maybe perhaps
    0.15: possible conceivable
    0.3: plausible feasible
    0.7: sure confident
    0.85: convinced
    0.93: certain definite
    0.97: guaranteed inevitable undeniable

cleanliness:
  ends: [dirty, clean]
  good: high
  words:
    -0.95: squalid infested pigsty
    -0.87: filthy filth
    -0.7: grimy mouldy moldy unsanitary unhygienic stinky foul
    -0.55: dirty unclean smelly soiled grubby stained muddy dirt
    -0.38: messy dusty untidy sticky musty cluttered stain smudged
    0.4: tidy neat
    0.52: clean hygienic
    0.8: sparkling gleaming
    0.93: spotless immaculate pristine

mood:
  ends: [sad, happy]
  good: high
  words:
    -0.96: suicidal inconsolable despairing despair
    -0.88: devastated heartbroken miserable distraught despondent crushed? grief-stricken
    -0.75: depressed gutted tragic heartbreaking depressing
    -0.55: sad unhappy upset disappointed dissatisfied gloomy displeased lonely sadness
    -0.38: down? blue? low? glum bummed discouraged
    0.3: content
    0.42: satisfied glad
    0.52: happy pleased cheerful happiness grateful
    0.65: excited impressed joy
    0.78: delighted joyful can_not_wait
    0.87: thrilled elated jubilant blissful
    0.95: ecstatic overjoyed euphoric over_the_moon
  cues: feel feeling felt mood

anger:
  ends: [calm, angry]
  good: low
  words:
    -0.8: serene tranquil
    -0.5: calm relaxed
    0.25: miffed peeved bothered irked bother/v
    0.38: annoyed irritated annoying irritating grumpy cranky annoy/v
    0.48: frustrated frustrating
    0.6: angry mad fed_up anger exasperated
    0.72: pissed pissed_off
    0.88: furious irate outraged fuming infuriating infuriated maddening outrageous
    0.96: livid enraged seething apoplectic rage incensed

fear:
  ends: [unafraid, afraid]
  good: low
  words:
    -0.85: fearless
    -0.5: unafraid unworried brave
    0.28: uneasy concerned apprehensive wary
    0.42: worried nervous worry/v tense
    0.52: anxious stressed creepy
    0.62: afraid scared fearful scary fear alarmed
    0.72: frightened frightening alarming
    0.88: panicked panicking panic freaking_out
    0.95: terrified petrified terrifying horrified horrifying terror

liking:
  ends: [dislike, like]
  good: high
  words:
    -0.95: loathe/v despise/v detest/v abhor/v
    -0.85: hate/v can_not_stand can_not_bear hatred
    -0.5: dislike/v regret/v
    0.45: like/v fond fan/n? appreciate/v keen likable likeable a_fan a_big_fan
    0.55: enjoy/v admire/v
    0.85: love/v lovable cherish/v can_not_get_enough
    0.95: adore/v

desire:
  ends: [unwilling, eager]
  good: none
  words:
    -0.5: unwilling uninterested
    -0.3: reluctant hesitant
    0.35: willing
    0.5: want/v need/v interested
    0.72: eager
    0.92: desperate crave/v

agreement:
  ends: [disagree, agree]
  good: high
  matters: 0.6
  words:
    -0.7: oppose/v
    -0.5: disagree/v disapprove/v
    0.5: agree/v approve/v

energy:
  ends: [tired, rested]
  good: high
  words:
    -0.92: exhausted shattered? knackered burnt_out burned_out wiped_out exhausting exhaustion
    -0.72: drained fatigued worn_out weary
    -0.5: tired tiring lethargic
    -0.35: sleepy drowsy groggy
    0.3: awake alert
    0.5: rested refreshed lively
    0.72: energetic energised energized vibrant
  cues: feel feeling felt am

hunger:
  ends: [full, hungry]
  good: none
  cues: am feel stomach
  words:
    -0.9: stuffed?
    -0.55: full?
    0.22: peckish
    0.52: hungry thirsty hunger
    0.92: starving famished ravenous starved

taste:
  ends: [unappetising, tasty]
  good: high
  words:
    -0.95: inedible revolting undrinkable nauseating
    -0.85: disgusting gross rancid rotten
    -0.6: burnt yucky unappetising unappetizing tasteless
    -0.45: stale soggy overcooked undercooked greasy flavourless flavorless
    -0.35: bland
    0.12: edible
    0.28: palatable
    0.52: tasty flavourful flavorful appetising appetizing fresh
    0.65: yummy
    0.82: delicious
    0.92: scrumptious delectable mouthwatering mouth-watering heavenly divine

spiciness:
  ends: [mild, spicy]
  good: none
  cues: curry sauce salsa chilli chili pepper peppers wings spice
  words:
    -0.5: mild?
    0.3: peppery zesty
    0.55: spicy hot?
    0.9: fiery? burning?

sweetness:
  ends: [bitter, sweet]
  good: none
  physical: true
  words:
    -0.6: bitter sour
    -0.35: tart
    0.5: sweet
    0.7: sugary syrupy
    0.88: cloying saccharine

wetness:
  ends: [dry, wet]
  good: none
  physical: true
  words:
    -0.92: parched bone-dry bone_dry desiccated
    -0.75: arid
    -0.5: dry
    0.25: damp moist humid drizzle
    0.38: drip/v dripping
    0.52: wet rainy leak leaking leaky
    0.82: soaked soaking sodden pouring gushing
    0.93: drenched sopping waterlogged flooded flooding torrential

comfort:
  ends: [uncomfortable, comfortable]
  good: high
  words:
    -0.5: uncomfortable lumpy inconvenient awkward
    0.5: comfortable comfy convenient comfort
    0.62: cosy cozy
    0.85: luxurious

beauty:
  ends: [ugly, beautiful]
  good: high
  words:
    -0.93: hideous grotesque repulsive monstrous
    -0.65: ugly unsightly
    -0.42: unattractive shabby drab homely
    -0.15: plain
    0.4: cute
    0.5: pretty attractive handsome good-looking stylish appealing
    0.62: charming elegant graceful
    0.75: beautiful beauty
    0.9: gorgeous stunning dazzling ravishing
    0.96: breathtaking

interest:
  ends: [boring, interesting]
  good: high
  words:
    -0.92: mind-numbing soporific
    -0.72: tedious monotonous dreary lifeless tiresome vapid insipid
    -0.58: boring dull bored bore/n
    -0.42: uninteresting predictable uninspired repetitive formulaic derivative cliched trite
      flat? generic unoriginal
    0.3: diverting
    0.48: interesting original? engaging
    0.6: entertaining fun intriguing thought-provoking moving? touching inventive imaginative
    0.72: exciting compelling absorbing engrossing inspiring poignant
    0.85: fascinating gripping thrilling captivating
    0.93: riveting mesmerising mesmerizing enthralling spellbinding exhilarating electrifying
  cues: story film movie plot book show performance script drama comedy idea

humour:
  ends: [unfunny, funny]
  good: high
  words:
    -0.55: unfunny humourless humorless
    0.38: amusing
    0.55: funny humorous witty comical
    0.88: hilarious hysterical uproarious side-splitting

intelligence:
  ends: [stupid, smart]
  good: high
  cues: student child kid person mind boy girl
  words:
    -0.92: moronic imbecilic brainless
    -0.82: idiotic idiot ridiculous ludicrous preposterous absurd
    -0.68: stupid dumb mindless
    -0.5: foolish unintelligent clueless
    -0.32: silly daft unwise
    0.35: sensible
    0.52: smart clever bright? sharp? thoughtful
    0.62: intelligent wise insightful
    0.9: ingenious genius brilliant?

friendliness:
  ends: [rude, friendly]
  good: high
  cues: staff welcome smile receptionist waiter waitress host manner reply tone people agent
  words:
    -0.92: abusive vicious sadistic evil
    -0.8: cruel hostile obnoxious insulting hateful
    -0.6: rude offensive disrespectful arrogant unprofessional
    -0.48: unfriendly impolite unkind dismissive cold? frosty? icy? mean?
    -0.3: curt aloof indifferent
    0.35: polite courteous civil professional
    0.52: friendly kind warm? welcoming attentive considerate
    0.68: caring gracious generous
    0.82: loving

safety:
  ends: [dangerous, safe]
  good: high
  words:
    -0.95: deadly lethal
    -0.8: perilous treacherous toxic
    -0.65: dangerous hazardous danger
    -0.5: unsafe harmful insecure
    -0.35: risky dodgy sketchy
    0.5: safe secure harmless

condition:
  ends: [broken, working]
  good: high
  words:
    -0.95: destroyed obliterated wrecked bricked totalled totaled
    -0.85: shattered smashed unusable dead
    -0.62: broken broke busted out_of_order crash/v fail/v down?
    -0.5: damaged faulty malfunctioning malfunction/v cracked torn unreliable
    -0.38: buggy glitchy flaky unstable glitch problem trouble issue/n error
    -0.25: scratched scuffed chipped dented worn scratch/n dent/n
    0.5: work/v functional functioning intact operational fixed resolved solved stable
    0.62: reliable dependable
  cues: server site website system internet network wifi app service

clarity:
  ends: [unclear, clear]
  good: high
  matters: 0.7
  words:
    -0.92: incomprehensible unintelligible incoherent unreadable gibberish
    -0.75: baffling baffled bewildered bewildering
    -0.52: confusing confused unclear blurry no_idea no_clue no_sense
    -0.35: vague fuzzy hazy puzzled ambiguous
    0.35: understandable
    0.5: clear makes_sense make_sense understand/v
    0.75: obvious
    0.92: crystal_clear crystal-clear unmistakable

correctness:
  ends: [wrong, right]
  good: high
  matters: 0.6
  words:
    -0.65: false untrue
    -0.55: wrong incorrect mistaken
    -0.4: inaccurate imprecise
    0.5: right correct true
    0.62: accurate
    0.82: exact precise

crowding:
  ends: [deserted, crowded]
  good: none
  words:
    -0.9: deserted
    -0.5: uncrowded
    0.42: busy
    0.6: crowded congested
    0.8: packed hectic
    0.92: overcrowded swamped jam-packed

wealth:
  ends: [poor, rich]
  good: high
  matters: 0.4
  cues: family country man woman people neighbourhood
  words:
    -0.93: destitute penniless bankrupt
    -0.75: impoverished
    -0.5: poor? needy
    0.4: well-off prosperous
    0.55: rich
    0.68: wealthy affluent

familiarity:
  ends: [strange, usual]
  good: none
  words:
    -0.9: bizarre outlandish freakish
    -0.65: weird
    -0.55: strange abnormal peculiar
    -0.4: odd unusual unfamiliar
    0.5: normal usual familiar typical

fame:
  ends: [unknown, famous]
  good: none
  words:
    -0.7: unknown obscure
    -0.45: unpopular
    0.25: known
    0.48: popular well-known prominent
    0.68: famous
    0.8: renowned celebrated
    0.93: legendary iconic world-famous

surprise:
  ends: [expected, surprising]
  good: none
  words:
    -0.5: unsurprising expected
    0.35: unexpected
    0.5: surprising surprised
    0.7: startling startled amazed
    0.85: shocking shocked astonishing astonished stunned
    0.95: astounding astounded staggering flabbergasted

similarity:
  ends: [different, same]
  good: none
  words:
    -0.92: opposite
    -0.5: different dissimilar
    0.3: comparable
    0.5: similar alike
    0.85: same equal
    0.96: identical indistinguishable
