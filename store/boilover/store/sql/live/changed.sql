-- Without FINAL, so that the index on scored_us skips all but the newest parts.
SELECT id, max(revision) AS revision
FROM conversations
WHERE scored_us >= {since_us:Int64} AND source = 'live' AND ({id:String} = '' OR id = {id:String})
GROUP BY id
ORDER BY max(scored_us)
