-- The ends of conversations after which the same customer soon began another.
SELECT cityHash64(visitor, event.1)
FROM (
    -- Each customer's starts (0) and ends (1), in order.
    SELECT visitor, arraySort(arrayConcat(groupArray((started_us, 0)), groupArray((last_us, 1)))) AS events
    FROM conversations
    WHERE source != 'bench' AND started_us >= {since_us:Int64} AND visitor IN (
        SELECT visitor
        FROM conversations
        WHERE visitor != 0 AND started_us >= {since_us:Int64}
        GROUP BY visitor
        HAVING count() > 1 AND countIf(peak_level != 'calm') > 0
    )
    GROUP BY visitor
)
ARRAY JOIN events AS event, arrayReverseFill(at -> at > 0, arrayMap(each -> if(each.2 = 0, each.1, 0), events)) AS next_us
WHERE event.2 = 1 AND next_us BETWEEN 1 AND event.1 + {return_us:Int64}
