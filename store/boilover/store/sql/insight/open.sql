SELECT *, count() OVER () AS open_in_all
FROM (
    SELECT id, bot, version, channel, handoff, supported, started_us, last_us, turns, level, anger, risk, reason
    FROM ({% include "insight/scope.sql" %})
    WHERE source = 'live' AND scored_us >= {ended_us:Int64}
    ORDER BY revision DESC
    LIMIT 1 BY id
)
ORDER BY indexOf(['calm', 'tense', 'escalated'], toString(level)) DESC, risk DESC, id
LIMIT {most:UInt32}
