SELECT conversation_id, id AS turn_id, '' AS exchange_id FROM turns WHERE conversation_id IN {ids:Array(String)}
UNION ALL
SELECT conversation_id, '' AS turn_id, id AS exchange_id FROM links WHERE conversation_id IN {ids:Array(String)}
