# Model-written messages that the demo is not trained on, for `rasa-fuzzy evaluate` and `rasa test`.
version: "3.1"
nlu:
- intent: greet
  examples: |
    - Good evening, is this the front desk?
    - hiya
    - helo there
    - Morning! Hope you're all well down there
    - hey hey
    - Hi, it's Mrs Okafor in 312
    - afternoon folks
    - Hello again, me from earlier
- intent: goodbye
  examples: |
    - right, I'm off to bed, night
    - bye for now
    - That'll be all, have a nice evening
    - goodbey
    - catch you later
    - Gotta run, take care!
    - ok signing off, speak tomorrow
    - Cheerio, until next time
- intent: thank
  examples: |
    - thanks a million
    - That's very kind of you, much appreciated
    - thnak you
    - cheers for sorting that
    - ty!
    - I'm really grateful you took the trouble
    - Can't thank you enough
    - oh you're a star, thanks
- intent: ask_help
  examples: |
    - could someone give me a hand please
    - What sort of things can I ask you for?
    - hlep
    - I'm a bit lost, how does this chat work
    - need some assistance here
    - Sorry, never used one of these. What are my options?
    - is anyone able to help me out??
    - I'm stuck and could do with some guidance
- intent: ask_wifi
  examples: |
    - how do I get my laptop online here
    - wifi pasword pls
    - Which network should I join? I can see three with the hotel's name
    - Is the internet free for guests or do we pay extra?
    - can't find the wi-fi code anywhere on the key card sleeve
    - My kids are begging for the wireless login, what is it?
    - do you have wifi in the rooms
    - phone's asking for a network key, what do I put in
- intent: ask_checkout
  examples: |
    - When do we have to be out of the room on Sunday?
    - chekout time?
    - My flight isn't until the evening, any chance of a late check-out?
    - how do i check out, just drop the key at reception?
    - What's the latest we can vacate tomorrow
    - is it 10 or 11 that we need to leave by
    - Could you remind me when check out is please
    - we leave at 5am, can we check out that early?
- intent: ask_breakfast_hours
  examples: |
    - How late can I come down and still get breakfast?
    - brekfast times please
    - when does the morning buffet open
    - Have I missed breakfast or are they still serving?
    - We've an early tour, will breakfast be on by 6:30?
    - what time's brekkie
    - Are the breakfast hours any different at the weekend?
    - till when do you serve food in the morning
- intent: ask_towels
  examples: |
    - Could housekeeping pop up with a couple of bath towels?
    - more towles please
    - there's three of us and only two towels
    - Ours are all soaking wet, can we swap them for dry towels
    - just got out of the shower and there's nothing to dry myself with
    - I wouldn't say no to an extra hand towel
    - fresh towels to 508 when you get a sec
    - The cleaner took the towels and didn't leave new ones. Please send some.
- intent: room_freezing
  examples: |
    - I can see my own breath in here
    - its absolutly freezing in this room
    - We're in bed in our coats and still shivering
    - This room is an icebox!!
    - so cold I can't feel my toes
    - Not just a bit nippy, it's bitterly cold in 214
    - my teeth are chattering, there's no warmth in here whatsoever
    - It's like the Arctic up here, far too cold for the baby
- intent: room_chilly
  examples: |
    - it's a tad cool in here
    - The room's not quite warm enough
    - bit chily tonight in our room
    - Nothing dramatic, but I've had to put a cardigan on
    - slightly on the cold side tbh
    - There's a little nip in the air in the bedroom
    - not freezing, just a touch cold
    - I wouldn't exactly call the room warm
- intent: room_comfortable
  examples: |
    - temperature's spot on now
    - Neither too hot nor too cold in here
    - room is nice and comfy
    - It feels just right, no need to touch the thermostat
    - very confortable in the room at the moment
    - We're not cold any more, it's lovely in here
    - No complaints about the temperature at all
    - pleasantly cosy up here, exactly how I like it
- intent: room_warm
  examples: |
    - it's a tad warm in the room
    - Getting a little stuffy in here
    - not quite as cool as I'd like
    - room's slighty too warm for sleeping
    - Not boiling or anything, just a touch on the hot side
    - I've had to take my jumper off, it's a bit toasty
    - kinda warmish in 407
    - The heating's a shade high for us, nothing major
- intent: room_boiling
  examples: |
    - It's like a sauna in this room
    - I'm dripping with sweat just lying on the bed
    - WAY too hot in here
    - room is swelterring, we can barely breathe
    - we're being roasted alive up here
    - Warm doesn't begin to cover it, this place is an oven
    - The heat is unbearable even with every window open
    - im melting, seriously, the chocolate on the desk already has
- intent: set_temperature
  examples: |
    - Could you put the room at 21 degrees?
    - 19C please
    - set the thermostat to 72 fahrenheit
    - I sleep best at about 18, can you do that
    - make it twenty two in here
    - change the temprature to 23
    - We'd like the air con on 20 for when we get back
    - somewhere around 24° would be ideal
- intent: rate_awful
  examples: |
    - Worst hotel I have ever set foot in
    - absolutely apalling stay, never again
    - I'd give zero stars if I could
    - A disgrace from start to finish. I'll be warning everyone I know.
    - this place is a total dump
    - 1/10, ruined our holiday
    - Not one single good thing to say about this hotel
    - Our stay couldn't have been any worse
- intent: rate_poor
  examples: |
    - The stay wasn't great, to be honest
    - a bit dissapointing overall
    - Two stars from me
    - We expected better for the price
    - Not the worst I've had, but below par
    - service left something to be desired
    - can't say I was impressed, probably wouldn't book again
    - I'm afraid the hotel fell a tad short
- intent: rate_fair
  examples: |
    - It was okay, nothing special
    - pretty avarage hotel really
    - three out of five I guess
    - Neither good nor bad, it did the job for a night
    - so-so stay
    - Some things were nice, some weren't, it about evens out
    - meh, middle of the road
    - I'd call it adequate. No more, no less.
- intent: rate_good
  examples: |
    - We had a nice stay, would come back
    - not bad at all, this hotel
    - A solid four stars
    - enjoyed our vist, good place
    - Not perfect, but we were happy with our stay
    - pretty good experience overall
    - Pleasant hotel and friendly staff, I liked it
    - 8/10, decent value
- intent: rate_great
  examples: |
    - Best hotel we've ever stayed in, hands down
    - absolutly fantastic stay!!!
    - five stars, I'd give six if I could
    - Our weekend couldn't have been better
    - You blew us away, everything was flawless
    - 10/10 loved every minute
    - I can't fault a thing, truly outstanding service
    - Wow. Just a superb place, already telling all my friends
- intent: noise_slight
  examples: |
    - I can faintly hear next door's TV
    - it's a tad noisy in the corridor
    - There's a soft hum coming from somewhere, no big deal
    - not exactly silent up here, but bearable
    - a litle bit of noise from the street
    - The neighbours aren't loud, just some murmuring through the wall
    - occasional footsteps overhead, mildly annoying
    - Could be a touch quieter, we can just about hear the bar
- intent: noise_severe
  examples: |
    - The music next door is so loud the walls are shaking
    - can't hear myself think with this racket
    - It's 3am and people are screaming in the hallway, nobody can sleep
    - the noise is unbareable
    - DEAFENING drilling right above us
    - Even with earplugs in, the banging is keeping us all awake
    - there's a full blown party in 610 and it's driving me insane
    - This isn't a little noise, it's like sleeping in a nightclub
- intent: noise_gone
  examples: |
    - all quiet now
    - They've finally turned the music off
    - the noise has stoped
    - Can't hear a thing from next door any more
    - Whatever you said to them worked, not a peep since
    - it's no longer loud up here
    - peace at last, the drilling's finished
    - Just to update you, the party seems to be over and it's silent again
- intent: leave_note
  examples: |
    - Can I leave a message for the manager?
    - i'd like to leave a noet
    - Could you jot something down for the morning staff
    - I have something I'd like passed on to housekeeping in writing
    - take a message please
    - Is there somewhere I can write a few lines for reception?
    - want to add a note to my booking
    - Mind if I drop the team a quick note?
- intent: cancel
  examples: |
    - actually, don't bother
    - nevermind
    - On second thoughts I'd rather not
    - scrap that pls
    - Sorry, I've changed my mind, leave it
    - cancle that request
    - no wait, forget I asked
    - My wife says we don't need it after all, so call it off
- intent: nlu_fallback
  examples: |
    - Who won the football last night?
    - is there a pharmacy within walking distance
    - How much is parking per day?
    - asdkjh qwpoe zzx
    - Do you allow dogs?
    - can you book me a taxi to the airport
    - What's the exchange rate for yen today
    - my cousin is studying marine biology
    - What time does the swimming pool close?
    - write me a poem about giraffes
    - I'd like a club sandwich and a bottle of red
    - Is it going to be cold in Edinburgh next week?
