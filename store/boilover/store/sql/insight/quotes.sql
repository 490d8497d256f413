SELECT conversation_id, leftUTF8(any(turns.text), 240) AS text
FROM turns
WHERE conversation_id IN {ids:Array(String)} AND time_us >= {since_us:Int64} AND (conversation_id, id) IN (
    SELECT conversation_id, argMax(turn_id, (signals['upset'] + signals['frustration'] + signals['self_harm'], position))
    FROM signals
    WHERE conversation_id IN {ids:Array(String)} AND time_us >= {since_us:Int64} AND role = 'user'
    GROUP BY conversation_id
)
GROUP BY conversation_id
