SELECT
    conversation_id,
    arraySlice(arraySort((_, at) -> at, groupArray(anger), groupArray(position)), -30) AS angers,
    maxIf(position + 1, supported AND self_harm >= {sure:Float32}) AS self_harm_at,
    maxIf(position + 1, supported AND wants_human >= {sure:Float32}) AS wants_human_at
FROM (
    SELECT conversation_id, position, anger, supported, self_harm, wants_human
    FROM signals
    WHERE conversation_id IN {ids:Array(String)} AND time_us >= {since_us:Int64}
    ORDER BY revision DESC
    LIMIT 1 BY conversation_id, turn_id
)
GROUP BY conversation_id
