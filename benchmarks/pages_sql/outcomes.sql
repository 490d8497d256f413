INSERT INTO outcomes
SELECT copy_id, kind, if(kind = 'rating', 1 + cityHash64(number) % 5, cityHash64(number) % 2), start_us
FROM plan ARRAY JOIN ['resolved', 'rating'] AS kind
WHERE number % 10 = 3
