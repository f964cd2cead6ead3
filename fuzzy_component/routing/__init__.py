"""Messages that are placed without scoring: stored examples, templates and requests to skills."""
