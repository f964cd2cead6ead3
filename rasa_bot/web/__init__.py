"""The chat page, the REST and Socket.IO channels, and the server behind `rasa-fuzzy serve`."""
