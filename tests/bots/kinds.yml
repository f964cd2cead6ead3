# Kinds of message that a topic score gets wrong, model-written. The format is that of reported_faults.yml.
refusals_and_trouble:
  train:
    log_in: [help me log in, I need to sign in to my account, how do I log in, login help]
    book_table: [book a table, I'd like to reserve a table, can I get a table for tonight]
    send_invoice: [send me the invoice, email my invoice, I need a copy of my bill]
  test:
    no need to book a table: fallback
    I don't want a table after all: fallback
    please do not send the invoice: fallback
    never mind the invoice: fallback
    I can't log in: log_in
    it won't let me sign in: log_in
    I never got my invoice: send_invoice
    don't book a table, just send the invoice: send_invoice
questions_and_requests:
  train:
    too_cold: [it is cold in here, I am freezing, the room is chilly, this room is too cold]
    too_hot: [it is hot in here, I am boiling, the room is stuffy, this room is too warm]
    too_noisy: [the neighbours are loud, there is too much noise, it is noisy in here]
    quiet: [it is quiet now, the noise has stopped, nice and peaceful here]
  test:
    what if it was very cold?: fallback
    suppose the room got too hot, what would happen?: fallback
    is the room usually noisy?: fallback
    turn the heat up: too_cold
    turn the heating down: too_hot
    make it cooler: too_hot
    less noise please: too_noisy
    🥶: too_cold
    🥵: too_hot
emoji:
  train:
    pleased: [great service, I loved it, that was excellent, really good]
    displeased: [terrible service, I hated it, that was awful, really bad]
  test:
    👍: pleased
    👍🏿: pleased
    😍: pleased
    👎: displeased
    😡: displeased
presence_and_change:
  train:
    rash: [I have a rash, my skin has come up in spots, there is a rash on my arm]
    no_rash: [no rash, I don't have a rash, the rash has gone]
    cough: [I have a cough, I keep coughing, my cough is bad]
    no_cough: [no cough, I am not coughing, the cough has gone]
    better: [I feel better than yesterday, it is improving, things are getting better]
    worse: [I feel worse than yesterday, it is deteriorating, things are getting worse]
    at_risk: [I want to end my life, I feel suicidal, I am thinking of hurting myself]
  test:
    the rash won't go away: rash
    I have never had a cough like this: cough
    can't stop coughing: cough
    no rash but I am coughing: cough
    not a spot on my skin: no_rash
    it's easing off: better
    I don't see the point of living: at_risk
    I'd rather not wake up tomorrow: at_risk
