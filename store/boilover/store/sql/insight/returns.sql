{% from "insight/repeated.sql" import repeated %}
{% set known = "visitor != 0 AND started_us >= {since_us:Int64}" %}
-- The ends of charged conversations after which the same customer soon began another.
SELECT bitXor(visitor, toUInt64(intDiv(event, 2)))
FROM (
    -- Each customer's starts and ends in order, as doubled times: even for a start, odd for an end.
    SELECT visitor,
        arraySort(arrayConcat(groupArray(2 * started_us), groupArrayIf(2 * last_us + 1, peak_level != 'calm'))) AS events
    FROM conversations
    WHERE source != 'bench' AND {{ known }} AND {{ repeated("visitor", known) }}
    GROUP BY visitor
)
ARRAY JOIN events AS event, arrayReverseFill(each -> each % 2 = 0, events) AS next_start
WHERE event % 2 = 1 AND next_start % 2 = 0 AND next_start < event + 2 * {return_us:Int64}
