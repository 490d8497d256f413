SELECT role, status, latency_ms, encoding
FROM (
    SELECT turn_id, position, role, encoding
    FROM signals FINAL
    WHERE conversation_id = {id:String} AND model = {model:String}
    ORDER BY position DESC
    LIMIT {most:UInt32}
) AS recent
ANY INNER JOIN (SELECT id, status, latency_ms FROM turns WHERE conversation_id = {id:String}) AS said
    ON said.id = recent.turn_id
WHERE encoding != ''
ORDER BY position
