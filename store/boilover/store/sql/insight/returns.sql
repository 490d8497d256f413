{% from "insight/repeated.sql" import repeated %}
{% set known = "visitor != 0 AND last_us >= {since_us:Int64}" %}
-- The ends of charged conversations after which the same customer soon began another.
SELECT bitXor(visitor, toUInt64(intDiv(event, 2)))
FROM (
    -- Each customer's starts and ends in order, as doubled times: even for a start, odd for an end.
    SELECT visitor, arraySort(arrayConcat(groupArray(2 * first), groupArrayIf(2 * last + 1, was_tense))) AS events
    FROM (
        -- A late turn moves a start back, and the old revision's start is then no return.
        SELECT visitor, min(started_us) AS first, max(last_us) AS last, max(peak_level != 'calm') AS was_tense
        FROM conversations
        WHERE source != 'bench' AND {{ known }}
          AND {% if snapshot %} visitor IN changed_visitors {% else %} {{ repeated("visitor", known) }} {% endif %}

        GROUP BY visitor, id_hash
    )
    GROUP BY visitor
)
ARRAY JOIN events AS event, arrayReverseFill(each -> each % 2 = 0, events) AS next_start
WHERE event % 2 = 1 AND next_start % 2 = 0 AND next_start < event + 2 * {return_us:Int64}
