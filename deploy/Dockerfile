# The demo, trained into the image. Rasa 3.6 needs Python 3.10.
FROM python:3.10.18-slim-bookworm
ENV RASA_TELEMETRY_ENABLED=false PIP_NO_CACHE_DIR=1

COPY requirements.txt /src/
RUN pip install --requirement /src/requirements.txt
COPY . /src/
RUN pip install --no-deps /src && useradd --create-home --uid 10001 bot

USER 10001
WORKDIR /home/bot
COPY --chown=10001 config.yml domain.yml credentials.yml endpoints.yml ./
COPY --chown=10001 data data
COPY --chown=10001 actions actions
RUN rasa train && rm -r .rasa .cache

EXPOSE 5005
HEALTHCHECK --start-period=120s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:5005/webhooks/rest/')"]
CMD ["rasa-fuzzy", "serve", "--host", "0.0.0.0", "--model", "models"]
