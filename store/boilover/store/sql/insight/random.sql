SELECT id
FROM ({% include "insight/scope.sql" %})
WHERE supported AND if(source = 'import', scored_us, last_us) >= {text_since_us:Int64}
ORDER BY cityHash64(id, {seed:UInt64})
LIMIT {most:UInt32}
