SELECT id, bot, version, channel, handoff, supported, last_us, turns, level, anger, risk, reason, count() OVER () AS open_in_all
FROM ({% include "insight/scope.sql" %})
WHERE source = 'live'
ORDER BY indexOf(['calm', 'tense', 'escalated'], toString(level)) DESC, risk DESC, id
LIMIT {most:UInt32}
