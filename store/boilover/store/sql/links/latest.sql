SELECT *
FROM links
WHERE time_us >= {since_us:Int64} AND conversation_id IN {ids:Array(String)}
ORDER BY time_us DESC, id DESC
LIMIT 1 BY conversation_id
