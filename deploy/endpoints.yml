tracker_store:
  type: rasa_bot.conversations.SqlStore
  dialect: postgresql
  url: postgres
  db: bot
  username: bot
  password: ${PGPASSWORD}

lock_store:
  type: redis
  url: redis
  port: 6379
