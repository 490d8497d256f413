SELECT conversation_id, leftUTF8(argMax(turns.text, (time_us, id)), 240) AS text
FROM turns
WHERE conversation_id IN {ids:Array(String)} AND role = 'user'
GROUP BY conversation_id
