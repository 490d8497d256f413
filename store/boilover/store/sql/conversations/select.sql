SELECT *
FROM conversations FINAL
WHERE id > {after:String}
  AND started_us >= {since_us:Int64} AND started_us < {until_us:Int64}
  AND ({dimension:String} = '' OR has(episodes.dimension, {dimension:String}))
  AND {peak_level:String} IN ('', peak_level)
  AND (escalated OR NOT {escalated_only:Bool})
  AND {bot:String} IN ('', bot)
  AND {version:String} IN ('', version)
  AND (source != 'bench' OR {include_bench:Bool})
ORDER BY id
LIMIT {page:UInt32}
