import rasa_bot.actions  # noqa: F401  Registers the explanation actions.
