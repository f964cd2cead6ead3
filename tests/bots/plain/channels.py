from rasa.core.channels.rest import RestInput


class Kiosk(RestInput):
    """Stands for any channel of a project's own."""

    @classmethod
    def name(cls):
        return "kiosk"
