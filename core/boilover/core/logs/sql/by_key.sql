-- Keys in the order in which they first came, and each key's items in theirs.
SELECT key, item FROM shelf ORDER BY min(rowid) OVER (PARTITION BY key), rowid;
