"""The operator's page: what the bot gets wrong, and putting it right."""
