PRAGMA journal_mode = WAL;
-- Safe against a killed process. A power cut may lose the last writes, but can't corrupt the file.
PRAGMA synchronous = NORMAL;
PRAGMA secure_delete = ON;
PRAGMA journal_size_limit = 16777216;

-- AUTOINCREMENT never gives a number twice, so a reader can't commit a record that it has not seen.
CREATE TABLE IF NOT EXISTS queue (seq INTEGER PRIMARY KEY AUTOINCREMENT, key BLOB NOT NULL, payload BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS dead (
    seq INTEGER PRIMARY KEY AUTOINCREMENT, key BLOB NOT NULL, payload BLOB NOT NULL, reason TEXT NOT NULL
);
PRAGMA user_version = 1;
