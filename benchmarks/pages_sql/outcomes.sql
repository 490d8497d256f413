INSERT INTO outcomes
SELECT copy_id, kind, if(kind = 'rating', 1 + cityHash64(number) % 5, cityHash64(number) % 2), greatest(start_us, {written_us:Int64})
FROM plan ARRAY JOIN ['resolved', 'rating'] AS kind
WHERE number % 10 = 3 AND number >= {first:UInt32}
