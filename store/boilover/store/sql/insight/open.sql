SELECT *, count() OVER () AS open_in_all
FROM (
    SELECT id, bot, version, channel, handoff, supported, started_us, last_us, turns, level, anger, reason,
        if(supported, risk, 0) AS risk  -- The model's number for a language that it can't read means nothing.
    FROM ({% include "insight/scope.sql" %})
    WHERE source = 'live' AND scored_us >= {ended_us:Int64}
    ORDER BY revision DESC
    LIMIT 1 BY id
)
ORDER BY
    -- A calm request for a person must not be crowded out.
    id IN (
        SELECT conversation_id FROM signals
        PREWHERE time_us >= {ended_us:Int64}
        WHERE supported AND greatest(self_harm, wants_human) >= {sure:Float32}
    ) DESC,
    level = 'escalated' DESC,
    risk DESC,
    id
LIMIT {most:UInt32}
