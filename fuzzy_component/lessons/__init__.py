"""What a bot is taught in conversation, laid over its trained model. See docs/teaching.md."""
