-- The conversations whose figures may differ from the snapshot's. As a scalar, this runs once for all its uses.
WITH (
    SELECT (groupUniqArray(id_hash), groupUniqArray(visitor))
    FROM conversations
    WHERE scored_us >= {changed_us:Int64}
    {% if outcomes %}
       -- Or it may have ended since, got an outcome, or seen its customer come back.
       OR last_us >= {changed_us:Int64} - {idle_us:Int64}
       OR id_hash IN (SELECT cityHash64(conversation_id) FROM outcomes WHERE time_us >= {changed_us:Int64})
       OR visitor IN (SELECT visitor FROM conversations WHERE scored_us >= {changed_us:Int64} AND visitor != 0)
    {% endif %}
) AS changed, changed.1 AS changed_ids, changed.2 AS changed_visitors
