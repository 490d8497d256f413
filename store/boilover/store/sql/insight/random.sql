SELECT id
FROM ({% include "insight/scope.sql" %})
WHERE supported AND if(source = 'import', scored_us, last_us) >= {text_us:Int64}
ORDER BY cityHash64(started_us, {seed:UInt64})
LIMIT {most:UInt32}
