"""Checking a bot's training data. Each check is a module; `audit` runs them all."""

from rasa_bot.audit.checks import audit
from rasa_bot.audit.records import Finding, Report
from rasa_bot.audit.settings import Settings

__all__ = ["Finding", "Report", "Settings", "audit"]
