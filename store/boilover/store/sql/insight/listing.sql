{% set rank = "toInt64(round(10 * peak_anger))" if hottest else "started_us" %}
SELECT id, {{ rank }} AS rank
{% if by_facts %}
-- Facts have no ids, so those of the best few are looked up.
FROM (
    SELECT id, started_us, peak_anger
    FROM conversations
    WHERE id_hash IN (
        SELECT id_hash FROM ({% include "insight/facts.sql" %})
        {% if continued %}
        WHERE {{ rank }} <= {rank:Int64}
        {% endif %}
        ORDER BY {{ rank }} DESC
        LIMIT {candidates:UInt32} WITH TIES
    )
    ORDER BY revision DESC
    LIMIT 1 BY id
)
{% else %}
FROM ({% include "insight/scope.sql" %})
{% endif %}
{% if continued %}
WHERE (rank, id) < ({rank:Int64}, {after:String})
{% endif %}
ORDER BY rank DESC, id DESC
LIMIT {most:UInt32}
