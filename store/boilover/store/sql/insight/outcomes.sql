SELECT
    conversation_id AS conversation,
    toBool(argMaxOrNullIf(value, time_us, kind = 'resolved')) AS resolved,
    argMaxOrNullIf(value, time_us, kind = 'rating') AS rating
FROM outcomes
WHERE conversation_id IN {ids:Array(String)}
GROUP BY conversation_id
