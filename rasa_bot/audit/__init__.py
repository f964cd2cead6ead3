"""Checking a bot's training data. Each check is a module; `audit` runs them all."""

from rasa_bot.audit.checks import audit
from rasa_bot.audit.pipeline import Pipeline
from rasa_bot.audit.report import Finding, Report

__all__ = ["Finding", "Pipeline", "Report", "audit"]
