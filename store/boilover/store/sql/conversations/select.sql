SELECT *
FROM conversations FINAL
WHERE id > {after:String}
  AND started_us >= {since_us:Int64} AND started_us < {until_us:Int64}
  AND ({dimension:String} = '' OR has(episodes.dimension, {dimension:String}))
  AND ({peak_level:String} = '' OR peak_level = {peak_level:String})
  AND (escalated OR NOT {escalated_only:Bool})
  AND ({bot:String} = '' OR bot = {bot:String})
  AND ({version:String} = '' OR version = {version:String})
  AND (source != 'bench' OR {include_bench:Bool})
ORDER BY id
LIMIT {page:UInt32}
