SELECT id, version, model, started_us, last_us, id_hash AS hash
FROM conversations
WHERE hash IN {hashes:Array(UInt64)}
ORDER BY hash, revision DESC
LIMIT 1 BY hash
