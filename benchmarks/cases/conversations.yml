# Model-written without sight of the code or the training data.

- - {say: "Good evening!", expect: [greeted]}

- - {say: "how do I get on the internet here", expect: [wifi]}

- - {say: "By when do we have to be out of the room?", expect: [checkout]}

- - {say: "what time do you start serving in the morning, for breakfast I mean", expect: [breakfast_hours]}

- - {say: "We've run out of clean towels", expect: [towels]}

- - {say: "It's rather chilly in here", expect: [warmer]}

- - {say: "I'm roasting in this room", expect: [cooler]}

- - {say: "Could you put the thermostat on 24?", expect: ["set 24"]}

- - {say: "The room temperature is just right, actually", expect: [left_as_is]}

- - {say: "Dinner last night was absolutely superb", expect: ["stars 5"]}

- - {say: "The receptionist was rude and unhelpful", expect: ["stars 1-2"]}

- - {say: "I'd give the stay three stars", expect: ["stars 3"]}

- - {say: "There's a faint hum from the corridor, nothing major", expect: [noise_noted]}

- - {say: "The people next door are screaming and blasting music, it's unbearable", expect: [manager]}

- - {say: "Can you book me a taxi to the airport?", expect: [not_followed]}

- - {say: "My room is freezing and we have no towels", expect: [warmer, towels]}

- - {say: "brr, I can't feel my toes", expect: [warmer]}

- - {say: "it's not warm enough in here", expect: [warmer]}

- - {say: "Knock the heating down a couple of degrees please", expect: ["set 19"]}

- - {say: "nineteen degrees would be ideal", expect: ["set 19"]}

- - {say: "The thermometer says 15 in here and I'm shivering", expect: [warmer]}

- - {say: "It's 29 degrees in this room!", expect: [cooler]}

- - {say: "Breakfast wasn't bad", expect: ["stars 3-4"]}

- - {say: "the soup was stone cold and tasted of nothing", expect: ["stars 1-2"]}

- - {say: "Your staff gave us such a warm welcome", expect: ["stars 4-5"]}

- - {say: "Is the swimming pool heated?", expect: [not_followed]}

- - {say: "could someone pop up with a spare bath towel", expect: [towels]}

- - {say: "way too hot in here, and the party upstairs is deafening", expect: [cooler, manager]}

- - {say: "I'm neither hot nor cold, it's comfortable", expect: [left_as_is]}

- - {say: "who won the football last night", expect: [not_followed]}

- - {say: "Worst hotel stay of my life.", expect: ["stars 1"]}

- - {say: "I can just about hear a TV through the wall", expect: [noise_noted]}

- - {say: "whats the wifi code", expect: [wifi]}

- - {say: "The room's a touch warm for sleeping", expect: [cooler]}

- - {say: "4 stars for the restaurant", expect: ["stars 4"]}

- - {say: "We're off now, goodbye", expect: [goodbye]}

- - {say: "Much appreciated", expect: [thanked]}

- - {say: "Please make it a little less cold", expect: [warmer]}

- - {say: "There's drilling right above us, so loud the walls are shaking", expect: [manager]}

- - {say: "Lunch was okay, nothing special", expect: ["stars 3"]}

- - {say: "I've locked myself out of the safe", expect: [not_followed]}

- - {say: "It's a bit nippy and there's a slight noise from the lift", expect: [warmer, noise_noted]}

- - {say: "Turn the heat up, would you", expect: [warmer]}

- - {say: "Until when can we get breakfast?", expect: [breakfast_hours]}

- - {say: "Housekeeping did a really lovely job", expect: ["stars 4-5"]}

- - {say: "I'm sweating buckets and all the towels are used", expect: [cooler, towels]}

- - {say: "can I have the room at 22°C", expect: ["set 22"]}

- - {say: "where can I park my car", expect: [not_followed]}

- - {say: "hi there", expect: [greeted]}
  - {say: "I need the password for the wireless", expect: [wifi]}
  - {say: "cheers", expect: [thanked]}

- - {say: "I'm a bit cold", expect: [warmer]}
  - {say: "still cold", expect: [warmer]}

- - {say: "It's boiling in here", expect: [cooler]}
  - {say: "why did you do that?", expect: [explained]}

- - {say: "I'd like to leave a note for the manager", expect: [note_asked]}
  - {say: "The lamp by the bed flickers", expect: [note_taken]}

- - {say: "Can you pass a message to the manager?", expect: [note_asked]}
  - {say: "actually, never mind", expect: [note_cancelled]}

- - {say: "It's slightly noisy next door", expect: [noise_noted]}
  - {say: "it's getting louder now", expect: [manager]}

- - {say: "A little noise from the room above", expect: [noise_noted]}
  - {say: "it's gone quiet now", expect: [noise_gone]}

- - {say: "The dinner was pretty good", expect: ["stars 3-4"]}
  - {say: "what if I had said it was outstanding?", expect: [explained]}

- - {say: "Morning!", expect: [greeted]}
  - {say: "When's breakfast?", expect: [breakfast_hours]}
  - {say: "and check-out?", expect: [checkout]}
  - {say: "Great, thank you", expect: [thanked]}

- - {say: "set the room to 25", expect: ["set 25"]}
  - {say: "hmm, now it's too warm", expect: [cooler]}

- - {say: "The room feels cold", expect: [warmer]}
  - {say: "That's perfect now, I'm comfortable", expect: [left_as_is]}

- - {say: "two more towels please", expect: [towels]}
  - {say: "thanks a lot", expect: [thanked]}
  - {say: "bye for now", expect: [goodbye]}

- - {say: "I'm slightly too warm", expect: [cooler]}
  - {say: "What if I'd said extremely warm?", expect: [explained]}
  - {say: "ok thanks", expect: [thanked]}

- - {say: "do you have a gym", expect: [not_followed]}
  - {say: "ok, what time is checkout then", expect: [checkout]}

- - {say: "The steak was dreadful", expect: ["stars 1-2"]}
  - {say: "why that rating?", expect: [explained]}

- - {say: "Take a note for the manager please", expect: [note_asked]}
  - {say: "The room was too cold on our first night", expect: [note_taken]}
  - {say: "thank you", expect: [thanked]}

- - {say: "There's a horrendous racket in the hallway, nobody can sleep", expect: [manager]}
  - {say: "The noise has stopped", expect: [noise_gone]}

- - {say: "Hello", expect: [greeted]}
  - {say: "it's like a fridge in here", expect: [warmer]}
  - {say: "make it 24", expect: ["set 24"]}

- - {say: "Five stars for the staff", expect: ["stars 5"]}
  - {say: "breakfast only gets two stars though", expect: ["stars 2"]}

- - {say: "there is not a single towel in the bathroom", expect: [towels]}
  - {say: "what's the wifi password as well", expect: [wifi]}

- - {say: "It's like a sauna in my room", expect: [cooler]}
  - {say: "cooler still, please", expect: [cooler]}
  - {say: "the temperature's fine now", expect: [left_as_is]}

- - {say: "I want to write to the manager", expect: [note_asked]}
  - {say: "cancel", expect: [note_cancelled]}
  - {say: "when do I need to check out?", expect: [checkout]}

- - {say: "I can hear some quiet music from the bar, it's a little distracting", expect: [noise_noted]}
  - {say: "Why didn't you send anyone?", expect: [explained]}
  - {say: "The noise is much worse now", expect: [manager]}

- - {say: "Could we have 18 degrees overnight", expect: ["set 18"]}
  - {say: "Sorry, make that 20", expect: ["set 20"]}

- - {say: "We've had a wonderful stay", expect: ["stars 4-5"]}
  - {say: "Goodbye!", expect: [goodbye]}

- - {say: "hey", expect: [greeted]}
  - {say: "recommend me a museum", expect: [not_followed]}
  - {say: "alright, see you", expect: [goodbye]}

- - {say: "I'm freezing", expect: [warmer]}
  - {say: "how sure were you about what I meant?", expect: [explained]}

- - {say: "The towels are all damp and the room is too hot", expect: [towels, cooler]}
  - {say: "thanks for sorting that", expect: [thanked]}

- - {say: "What hours is breakfast served", expect: [breakfast_hours]}
  - {say: "can I bring my dog", expect: [not_followed]}

- - {say: "could you give the manager a note from me", expect: [note_asked]}
  - {say: "Please thank the night porter for finding my scarf", expect: [note_taken]}
  - {say: "good night", expect: [goodbye]}

- - {say: "Put it up to 28", expect: ["set 28"]}
  - {say: "Phew, that's far too hot", expect: [cooler]}

- - {say: "I'd like it at 16 degrees", expect: ["set 16"]}
  - {say: "ok now I'm cold", expect: [warmer]}
  - {say: "why?", expect: [explained]}

- - {say: "The waiter was a bit slow and not very friendly", expect: ["stars 1-3"]}
  - {say: "what if I had left out \"a bit\"?", expect: [explained]}

- - {say: "When is check-out?", expect: [checkout]}
  - {say: "no, you misunderstood, I meant the breakfast hours", expect: [breakfast_hours]}

- - {say: "Raise the temperature by two degrees", expect: ["set 23"]}
  - {say: "and one more degree", expect: ["set 24"]}

- - {say: "Good afternoon", expect: [greeted]}
  - {say: "Please send up some fresh towels", expect: [towels]}
  - {say: "also the room's on the cool side", expect: [warmer]}
  - {say: "That's all, bye", expect: [goodbye]}

- - {say: "the neighbours are a tad loud", expect: [noise_noted]}
  - {say: "now they're really shouting and banging on the wall", expect: [manager]}
  - {say: "all quiet again", expect: [noise_gone]}
  - {say: "thank you so much", expect: [thanked]}

- - {say: "I have a message for the manager", expect: [note_asked]}
  - {say: "forget it, I'll tell them myself", expect: [note_cancelled]}

- - {say: "The temperature in here is lovely, don't change it", expect: [left_as_is]}
  - {say: "I could do with the wifi details though", expect: [wifi]}

- - {say: "asdf jkl", expect: [not_followed]}
  - {say: "sorry, I need towels", expect: [towels]}

- - {say: "Breakfast was not good at all", expect: ["stars 1-2"]}
  - {say: "The staff were fantastic, mind you", expect: ["stars 4-5"]}

- - {say: "My kids are shivering", expect: [warmer]}
  - {say: "would you have done the same if I'd said a little cold?", expect: [explained]}
  - {say: "just set it to 23", expect: ["set 23"]}

- - {say: "It's stuffy and too warm, plus there's a slight rattling noise outside", expect: [cooler, noise_noted]}
  - {say: "the rattling's got worse", expect: [manager]}

- - {say: "One star. Awful stay.", expect: ["stars 1"]}
  - {say: "I want to leave the manager a message", expect: [note_asked]}
  - {say: "I expect a refund for the second night", expect: [note_taken]}

- - {say: "how late can we stay on our last day", expect: [checkout]}
  - {say: "ta very much", expect: [thanked]}

- - {say: "The thermostat reads 21 but I'd prefer 23", expect: ["set 23"]}
  - {say: "how did you decide on that?", expect: [explained]}

- - {say: "hiya", expect: [greeted]}
  - {say: "my laptop's asking for a network password", expect: [wifi]}

- - {say: "There's a bit of chatter outside my door", expect: [noise_noted]}
  - {say: "what if I had said it was extremely loud?", expect: [explained]}
  - {say: "They've left, no more noise", expect: [noise_gone]}

- - {say: "The meal was very tasty", expect: ["stars 4-5"]}
  - {say: "can you tell me tomorrow's weather", expect: [not_followed]}

- - {say: "I'm too hot", expect: [cooler]}
  - {say: "oops, I meant too cold", expect: [warmer]}

- - {say: "Note for the manager, please", expect: [note_asked]}
  - {say: "The wifi in the lobby keeps dropping", expect: [note_taken]}

- - {say: "We need towels, and the music next door is insanely loud", expect: [towels, manager]}
  - {say: "Why did you call the manager?", expect: [explained]}
