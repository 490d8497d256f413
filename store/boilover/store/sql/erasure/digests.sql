SELECT groupUniqArray(sipHash64({column:Identifier})) AS digests
FROM {table:Identifier}
WHERE {column:Identifier} IN {ids:Array(String)}
