rest:
socketio:
  session_persistence: true
  bot_message_evt: bot_said
channels.Kiosk:
