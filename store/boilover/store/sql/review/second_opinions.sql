SELECT conversation_id, turn_id
FROM labels FINAL
GROUP BY conversation_id, turn_id
HAVING countIf(notEmpty(labels)) = 1 AND countIf(reviewer = {reviewer:String}) = 0
ORDER BY max(time_us) DESC
LIMIT {most:UInt32}
