SELECT *
FROM bench_runs FINAL
WHERE {suite:String} IN ('', suite)
  AND {bot:String} IN ('', bot)
  AND {version:String} IN ('', version)
ORDER BY started_us DESC, id
LIMIT {limit:UInt32}
