"""The bot's skills. `import rasa_bot.actions` registers every action with the SDK."""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
