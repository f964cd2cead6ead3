# More tiny bots, with longer and looser messages, model-written. The format is the same.
car:
  train:
    brakes_minor: [the brakes squeak a little, there is a slight noise when I brake, the brakes feel a bit soft]
    brakes_serious: [the brakes are extremely noisy, there is a terrible grinding when I brake, the brakes have completely failed]
    all_good: [the brakes are fine, the car drives well, everything works perfectly]
    price: [how much is a service, what does an oil change cost]
    hours: [when do you open, are you open on Sunday]
  test:
    there's a faint squeal from my brakes in the mornings: brakes_minor
    my brakes are making a horrendous noise: brakes_serious
    the brakes are just slightly noisy: brakes_minor
    the brakes are incredibly loud: brakes_serious
    no problems with the brakes: all_good
    the car is running great: all_good
    hi, what time do you open tomorrow?: hours
    how much would new tyres cost: price
    write me a poem about autumn: fallback
cleaning:
  train:
    spotless: [the flat was spotless, everything was very clean, immaculate bathroom]
    acceptable: [the flat was fairly clean, it was reasonably tidy, clean enough]
    bit_dirty: [the flat was a bit dirty, the kitchen was slightly dusty, the floor was a little sticky]
    filthy: [the flat was filthy, the kitchen was extremely dirty, disgusting bathroom]
  test:
    we arrived on friday and honestly the place was absolutely filthy: filthy
    the shower wasn't very clean: bit_dirty
    it was not dirty: acceptable
    the oven was kinda grubby: bit_dirty
    the carpets were really, really dirty: filthy
    SUPER CLEAN: spotless
    the bathroom was not clean at all: filthy
    it couldn't have been cleaner: spotless
    the sheets were far from clean: filthy|bit_dirty
    the kitchen was more or less clean: acceptable
likely:
  train:
    coming: [I will definitely come, I am certain to attend, yes I am coming]
    probably: [I will probably come, I am likely to attend, I should be able to make it]
    doubtful: [I probably won't come, I am unlikely to attend, I doubt I can make it]
    not_coming: [I definitely won't come, there is no chance I can attend, no I am not coming]
  test:
    it's not very likely that I'll come: doubtful
    highly likely I'll be there: probably|coming
    I'm not going to attend: not_coming
    it's rather doubtful: doubtful
    I'll certainly attend: coming
    it is impossible for me to come: not_coming
gym:
  train:
    too_easy: [the workout was too easy, that was light work, I hardly got tired]
    right: [the workout was just right, that was a good level, perfect intensity]
    too_hard: [the workout was too hard, that was exhausting, I could not finish it]
    book: [book a class, sign me up for yoga]
    cancel: [cancel my class, I want to stop my membership]
  test:
    today's session was not hard enough: too_easy
    that was waaay too tough: too_hard
    the workout was gruelling: too_hard
    it was neither easy nor hard: right
    the session was spot on: right
    that really wasn't easy: too_hard
    I don't want my membership anymore: cancel
    I don't want to book a class: cancel|fallback
    can u book me into pilates pls: book
coffee:
  train:
    too_weak: [the coffee is too weak, it tastes watery, make it stronger]
    too_strong: [the coffee is too strong, it is overpowering, make it weaker]
    too_cold: [the coffee is cold, my drink is lukewarm, it is not hot]
    too_hot: [the coffee is too hot, my drink is scalding, it is boiling]
    happy: [the coffee is great, lovely drink, it tastes perfect]
  test:
    this espresso isn't strong enough: too_weak
    my latte is stone cold: too_cold
    my tea is not warm enough: too_cold
    could you make it a bit less strong: too_strong
    the coffee is not bad at all: happy
    best cappuccino ever: happy
    it's burning hot: too_hot
    the coffee's barely warm: too_cold
employee:
  train:
    overloaded: [I am extremely stressed, my workload is far too heavy, I am completely exhausted]
    stretched: [I am a bit stressed, my workload is slightly heavy, I am a little tired]
    fine: [I am relaxed, my workload is fine, I feel well rested]
    leave: [I want to book time off, how many holidays do I have left]
  test:
    to be honest I've been feeling somewhat anxious lately: stretched
    I'm not stressed at all: fine
    I am totally burnt out: overloaded
    kind of tired this week: stretched
    I'm not tired: fine
    I have never been so stressed: overloaded
    I don't feel very relaxed: stretched
    can I take next friday off: leave
film:
  train:
    liked: [I liked the film, it was a good movie, very entertaining]
    disliked: [I disliked the film, it was a bad movie, very boring]
  test:
    I didn't enjoy it: disliked
    it was never dull: liked
    can't say I liked it: disliked
    the plot was hardly gripping: disliked
    I wouldn't call it a good film: disliked
    nothing about it was funny: disliked
    it started slowly but it was brilliant: liked
    although the acting was good, the film was tedious: disliked
    not uninteresting: liked
    an insufferable, pretentious mess: disliked
    I don't hate it: liked
    what is the capital of Peru: fallback
bank:
  train:
    limit_up: [my limit is too low, raise my limit, I need a higher limit]
    limit_down: [my limit is too high, lower my limit, I need a lower limit]
    human: [talk to a human, I want to speak to an agent]
    balance: [what is my balance, how much money do I have]
    card_broken: [my card isn't working, my card is broken, the card was damaged]
  test:
    my limit is not high enough: limit_up
    the limit is way too high: limit_down
    I don't want to talk to a human: fallback
    my card won't work: card_broken
    I can't use my card: card_broken
    I don't know my balance: balance
    I don't need an agent, just tell me my balance: balance
    why isn't my card working?: card_broken
    whats my balnce: balance
