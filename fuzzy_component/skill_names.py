"""How the names of the chat skills' intents and actions begin. A bot's own must not."""

SKILL_INTENT = "fuzzy_"
SKILL_ACTION = "action_fuzzy_"
CORRECTION = f"{SKILL_INTENT}teach_intent"
