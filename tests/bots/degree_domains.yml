# Tiny bots and where a person would send each message, model-written.
# `fallback` means nlu_fallback with FallbackClassifier at its defaults; "a|b" accepts either.
triage:
  train:
    mild_pain: [I have a slight headache, my knee hurts a little, it is a bit sore, just some mild pain]
    severe_pain: [the pain is unbearable, my back hurts a lot, I am in agony, it is extremely painful]
    no_pain: [it does not hurt, I have no pain, the pain is gone, I feel fine]
    book: [book an appointment, can I see a doctor on Monday, I need a check-up]
  test:
    my shoulder is kind of sore: mild_pain
    my tooth is killing me: severe_pain
    it hurts like hell: severe_pain
    it barely hurts: mild_pain|no_pain
    my ankle doesn't hurt at all: no_pain
    I have a terrible stomach pain: severe_pain
    the pain is not too bad: mild_pain
    excruciating pain in my chest: severe_pain
    it's no longer painful: no_pain
    a tiny bit achy: mild_pain
    my neck really really hurts: severe_pain
    could I get an appointment tomorrow: book
    who won the football: fallback
survey:
  train:
    one_star: [absolutely terrible service, the worst experience ever, it was awful]
    two_stars: [it was rather poor, a bit disappointing, not great]
    three_stars: [it was okay, average service, it was alright]
    four_stars: [it was good, pretty nice service, I liked it]
    five_stars: [absolutely fantastic service, the best experience ever, it was excellent]
  test:
    it was dreadful: one_star
    not bad: three_stars|four_stars
    not very good: two_stars
    it couldn't have been better: five_stars
    utterly useless service: one_star
    really really good: five_stars
    somewhat underwhelming: two_stars
    the service was nice: four_stars
    I loved it: five_stars
    I hated it: one_star
    it wasn't awful: three_stars
    could be better: two_stars
    simply superb: five_stars
    it was slow but in the end it was wonderful: five_stars
    not good at all: one_star|two_stars
    so-so: three_stars|two_stars
speaker:
  train:
    volume_down: [it is too loud, turn the volume down, make it quieter, the music is deafening]
    volume_up: [it is too quiet, turn the volume up, make it louder, I can barely hear it]
    brighter: [the room is too dark, make the lights brighter, it is dim in here]
    dimmer: [the lights are too bright, dim the lights, make it darker]
    play: [play some jazz, put on my playlist, play the next song]
  test:
    that's way too noisy: volume_down
    the music is not loud enough: volume_up
    a bit louder please: volume_up
    the sound is really faint: volume_up
    it's not bright enough in here: brighter
    the lamp is blinding: dimmer
    it's pitch black in here: brighter
    can you make the music a little quieter: volume_down
    play something by Mozart: play
    how tall is the Eiffel tower: fallback
delivery:
  train:
    arrived: [my parcel arrived, I received the package, got my order today]
    missing: [my parcel has not arrived, I didn't receive the package, I never got my order]
    damaged: [the box was damaged, my order arrived broken, the item is cracked]
    cancel: [cancel my order, I want to cancel the delivery]
    track: [where is my order, track my parcel]
  test:
    the package still hasn't arrived: missing
    I have received my parcel: arrived
    I haven't received my order: missing
    the order has arrived: arrived
    the vase came completely smashed: damaged
    don't cancel my order: fallback
    I don't want to cancel, just track my parcel: track
    I no longer want this order: cancel
    hello, wheres my pacakge: track
support:
  train:
    urgent: [this is extremely urgent, I need help immediately, it is an emergency]
    routine: [no rush on this, it is not urgent, whenever you have time]
    broken: [my card is broken, my card isn't working, the card doesn't work]
    works: [my card works now, the card is working again, it is fixed]
  test:
    it's not an emergency: routine
    this isn't very urgent: routine
    please help asap: urgent
    really urgent: urgent
    it can wait: routine
    the card stopped working: broken
    my card is no longer broken: works
    my card still won't work: broken
    it's not fixed: broken
    my card is working fine: works
shop:
  train:
    too_small: [the shirt is too small, these shoes are too tight, it is tiny]
    too_big: [the shirt is too big, these shoes are too loose, it is huge]
    too_dear: [it is too expensive, the price is very high, that costs too much]
    good_price: [that is cheap, a very reasonable price, what a bargain]
  test:
    the jacket is not big enough: too_small
    these trousers are enormous: too_big
    the dress is a tad snug: too_small
    way too baggy: too_big
    that's not cheap: too_dear
    it isn't expensive at all: good_price
    a total rip-off: too_dear
    pretty affordable: good_price
    I need a larger size: too_small
    kinda pricey: too_dear
wellbeing:
  train:
    very_low: [I feel absolutely miserable, I am extremely sad, I am devastated]
    low: [I feel a bit down, I am slightly sad, I am a little unhappy]
    well: [I feel good, I am fairly happy, I am doing fine]
    very_well: [I feel fantastic, I am extremely happy, I am thrilled]
  test:
    I'm not very happy: low
    I'm not sad: well
    I am over the moon: very_well
    feeling utterly hopeless: very_low
    kinda blue today: low
    I've never been happier: very_well
    I'm sooo depressed: very_low
    not too bad: well
    I don't feel great: low
    I was sad but now I'm really happy: very_well
    I am not unhappy: well
restaurant:
  train:
    food_good: [the food was delicious, great pasta, I loved the meal]
    food_bad: [the food was disgusting, awful pasta, I hated the meal]
    staff_good: [the waiter was friendly, great service, the staff were lovely]
    staff_bad: [the waiter was rude, awful service, the staff were horrible]
  test:
    the pizza wasn't tasty: food_bad
    the waitress was not very polite: staff_bad
    the steak was far from bad: food_good
    the service was anything but good: staff_bad
    the soup was bland: food_bad
    our server was super attentive: staff_good
    I didn't like the dessert: food_bad
    the staff were never rude: staff_good
    the food was great but the waiter was rude: staff_bad
aspects:
  train:
    kitchen_only: ["great food, awful service", the food was good and the service was bad]
    waiters_only: ["awful food, great service", the food was bad and the service was good]
  test:
    excellent food, terrible service: kitchen_only
    the service was wonderful and the food was horrible: waiters_only
    poor service, lovely food: kitchen_only
tutor:
  train:
    harder: [this is too easy, the exercise was trivial, give me something harder]
    easier: [this is too hard, the exercise was very difficult, give me something easier]
    understood: [I understand, that is clear, it makes sense]
    lost: [I don't understand, that is confusing, it makes no sense]
  test:
    that wasn't easy: easier
    not challenging enough: harder
    a piece of cake: harder
    way too tough: easier
    that's not clear at all: lost
    crystal clear: understood
    I'm no longer confused: understood
    I am totally baffled: lost
internet:
  train:
    bit_slow: [the internet is a bit slow, my connection is slightly sluggish, pages load a little slowly]
    very_slow: [the internet is extremely slow, my connection is terribly sluggish, pages load very slowly]
    fast: [the internet is fast, my connection is quick, pages load quickly]
    bill: [show my bill, how much do I owe]
  test:
    the wifi is painfully slow: very_slow
    the wifi is not very fast: bit_slow
    my connection is kind of laggy: bit_slow
    it isn't slow any more: fast
    downloads are insanely slow: very_slow
    the internet is a touch slow today: bit_slow
    the connection is lightning fast: fast
    what's on my bill: bill
newsletter:
  train:
    subscribe: [subscribe me to the newsletter, I want to receive your emails, sign me up]
    unsubscribe: [unsubscribe me from the newsletter, stop sending emails, remove me from the list]
  test:
    I don't want to receive your emails: unsubscribe
    do not subscribe me: unsubscribe|fallback
    I don't want to unsubscribe: subscribe|fallback
    I no longer want the newsletter: unsubscribe
    please don't send me emails: unsubscribe
    I can't wait to get the newsletter: subscribe
    why not, sign me up: subscribe
    recipe for pancakes: fallback
    asdf ghjk: fallback
