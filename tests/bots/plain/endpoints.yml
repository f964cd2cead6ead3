tracker_store:
  type: SQL
  dialect: sqlite
  db: ${TRACKER_FILE}
