SELECT
    conversation_id,
    turn_id,
    role,
    level,
    anger,
    toBool(focus[2] < 16) AS is_short,
    arrayFilter((_, code) -> startsWith(code, 'reply_'), reasons.text, reasons.code) AS faults,
    if(role = 'assistant' OR position < 6, s.encoding, '') AS encoding
FROM signals AS s
PREWHERE conversation_id IN {ids:Array(String)} AND time_us BETWEEN {since_us:Int64} AND {last_us:Int64}
WHERE position < {most:UInt32} AND model = transform(conversation_id, {ids:Array(String)}, {models:Array(String)}, '')
ORDER BY position, revision DESC
LIMIT 1 BY conversation_id, turn_id
-- Halving finds a hundred scattered ids in the index in fewer steps than the default eight-way split.
SETTINGS merge_tree_coarse_index_granularity = 2
