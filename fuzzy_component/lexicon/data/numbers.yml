# Number words and units. "_" joins a phrase.

words: {zero: 0, nought: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8,
  nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
  seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
  sixty: 60, seventy: 70, eighty: 80, ninety: 90}
multipliers: {hundred: 100, thousand: 1000, million: 1000000}

# For each scale, "size: units". A number before any other noun counts that noun.
units:
  percent: {0.01: "% percent per_cent"}
  duration:
    1: second seconds sec secs
    60: minute minutes min mins
    3600: hour hours hr hrs h
    86400: day days night nights
    604800: week weeks wk wks
    2630000: month months
    31560000: year years yr yrs
  length:
    0.001: mm millimetres millimeters
    0.01: cm centimetres centimeters
    0.0254: inch inches
    0.3048: ft foot feet
    1: m metre metres meter meters
    1000: km kilometre kilometres kilometer kilometers
    1609: mile miles
  weight:
    1: g gram grams
    28.35: oz ounce ounces
    453.6: lb lbs
    1000: kg kgs kilo kilos kilogram kilograms
  speed: {1: kph km_/_h, 1.609: mph}
  money: {1: $ £ € dollar dollars bucks pound pounds quid euro euros}
currencies: $ £ €
degrees: ° degree degrees deg
celsius: c celsius centigrade
fahrenheit: f fahrenheit
# In a text with one of these, a number with no unit is a temperature.
thermal: temp temperature thermometer thermostat fever
# A body's temperature in °C, with its position, and the words that show it to be a body's.
body: {35: -0.7, 36: -0.15, 36.8: 0, 37.4: 0.15, 38: 0.45, 39: 0.72, 40: 0.9, 41: 0.98}
bodily: fever feverish temp thermometer forehead body her his your baby son daughter
# With one of these, a percentage is a chance.
chance: chance chances likely likelihood probability odds sure certain confident

# A number after one of these names a thing, and measures nothing: "room 12".
labels: "room flat apartment suite floor number order seat row gate platform table line route bus
  flight page chapter level step version ticket invoice account code option unit ward #"
# Nouns that a number before them does not count: "a 7 today".
times: today tonight yesterday now tbh thanks please max tops
