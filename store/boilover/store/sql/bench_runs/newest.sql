SELECT *
FROM bench_runs FINAL
WHERE ({suite:String} = '' OR suite = {suite:String})
  AND ({bot:String} = '' OR bot = {bot:String})
  AND ({version:String} = '' OR version = {version:String})
ORDER BY started_us DESC, id
LIMIT {limit:UInt32}
