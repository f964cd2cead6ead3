"""What `rasa-fuzzy init` does to a folder: the demo assistant, or the skills for a bot."""
