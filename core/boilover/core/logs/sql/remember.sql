INSERT OR REPLACE INTO notes (key, value) VALUES (?, ?);
