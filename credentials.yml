# `rasa-fuzzy serve` puts the page at /, and `rasa run` at /webhooks/fuzzy_web/.
rasa_bot.web.page.PageChannel:
  title: Guest desk
  greeting: Tell me how your stay is going. I hear the difference between “a bit cold” and “freezing”, and can show you how.
  prompts:
  - My room is a bit cold
  - Dinner wasn't terrible
  - What does "very" do to "cold"?
  - How similar are "not bad" and "quite good"?
  - Which is stronger, chilly or freezing?
  - Show me the temperature scale
  follow_ups:
  - Why?
  - What if I had said "extremely"?
  # Sites that may embed the chat or call the bot from a browser.
  allowed_origins: []

# Rasa's `rest` and `socketio` protocols, with the same options.
rasa_bot.web.rest.RestChannel:

rasa_bot.web.sockets.SocketChannel:
  session_persistence: true
