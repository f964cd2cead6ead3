# Everyday ranges, model-labelled, from which lines with numbers are made. `at` is a grade's position
# and approval. Ranges are in °C, in minutes, or a rating's share of its top.
- scale: temperature
  unit: air
  nouns: [room, office, flat, bedroom, kitchen, cabin, house, hall, carriage, classroom]
  frames: ["it's {p} in the {n}", "the {n} is at {p}", "thermometer reads {p}", "{p} in here", "the {n} has reached {p}", "thermostat shows {p} right now", "we've got {p} indoors"]
  grades:
  - {at: [-0.9, -0.9], range: [-4, 11], words: [freezing, very cold, icy, extremely cold]}
  - {at: [-0.35, -0.35], range: [15, 17.4], words: [a bit cold, chilly, slightly cool, a little cold]}
  - {at: [0.0, 0.6], range: [20, 22], words: [just right, comfortable, pleasant, fine]}
  - {at: [0.35, -0.3], range: [25, 27], words: [a bit warm, slightly hot, a little too warm, warmish]}
  - {at: [0.9, -0.9], range: [30, 44], words: [boiling, very hot, sweltering, extremely hot]}
- scale: temperature
  unit: body
  nouns: [patient, baby, child, toddler]
  frames: ["the {n}'s temperature is {p}", "temp {p}", "my temperature was {p} this morning", "thermometer says {p}", "her temp is now {p}"]
  grades:
  - {at: [0.0, 0.6], axes: {presence: -0.9}, range: [36.2, 37.2], words: [not feverish, free of fever, at a normal temperature, not running a temperature]}
  - {at: [0.4, -0.4], axes: {presence: 0.9}, range: [37.9, 38.4], words: [slightly feverish, running a mild fever, a bit feverish, running a slight temperature]}
  - {at: [0.9, -0.9], axes: {presence: 0.9}, range: [39.3, 41], words: [burning up, running a high fever, very feverish, running a very high temperature]}
- scale: pain
  unit: rating
  nouns: [pain, ache, headache, soreness, toothache, cramp, itch, nausea, anxiety, stress]
  frames: ["{n} is {p}", "{n} {p}", "I'd rate the {n} {p}", "it's {p} today", "{p}", "the {n} has got to {p}", "maybe {p} at the moment"]
  grades:
  - {at: [-0.8, 0.7], range: [0, 0], words: [gone, not there at all, completely gone, absent]}
  - {at: [0.2, -0.2], range: [0.08, 0.28], words: [mild, slight, minor, only faint]}
  - {at: [0.5, -0.5], range: [0.46, 0.6], words: [moderate, fairly bad, medium, noticeable but bearable]}
  - {at: [0.9, -0.9], range: [0.8, 1], words: [severe, unbearable, extreme, really terrible]}
- scale: quality
  unit: rating
  nouns: [service, stay, meal, course, app, visit, delivery, show, support, trip]
  frames: ["{n} was {p}", "{n} {p}", "I'd rate the {n} {p}", "{p} from me", "{p}", "I give it {p}", "{p} overall"]
  grades:
  - {at: [-0.9, -0.9], range: [0, 0.2], words: [terrible, awful, very bad, dreadful]}
  - {at: [-0.4, -0.4], range: [0.32, 0.42], words: [not great, a bit poor, disappointing, below average]}
  - {at: [0.05, 0.05], range: [0.52, 0.6], words: [okay, average, so-so, neither good nor bad]}
  - {at: [0.5, 0.5], range: [0.71, 0.8], words: [good, pretty good, decent, nice]}
  - {at: [0.95, 0.95], range: [0.92, 1], words: [excellent, amazing, perfect, outstanding]}
- scale: punctuality
  unit: minutes
  nouns: [bus, train, taxi, engineer, flight, driver, ferry, courier]
  frames: ["the {n} is {p} late", "{p} late", "{n} delayed by {p}", "been waiting {p} for the {n}", "running {p} behind"]
  grades:
  - {at: [0.3, -0.25], range: [2, 12], words: [a bit late, slightly delayed, a little behind, running slightly late]}
  - {at: [0.9, -0.9], range: [90, 600], words: [very late, badly delayed, extremely late, hugely delayed]}
