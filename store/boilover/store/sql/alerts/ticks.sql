SELECT
    bot,
    version,
    started_us - started_us % {tick_us:Int64} AS start_us,
    countIf(escalated) AS escalated_count,
    count() AS counted
FROM ({% include "insight/scope.sql" %})
WHERE supported
GROUP BY bot, version, start_us
ORDER BY start_us
