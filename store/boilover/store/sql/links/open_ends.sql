-- Exchanges that carry one of the marks and that nothing has continued yet.
WITH marked AS (
    SELECT *
    FROM links
    WHERE time_us >= {since_us:Int64} AND hasAny([asked, reached, reached_tail, reply], {marks:Array(UInt64)})
)
SELECT DISTINCT *
FROM marked
WHERE id NOT IN (SELECT parent_id FROM links WHERE time_us >= {since_us:Int64} AND parent_id IN (SELECT id FROM marked))
ORDER BY time_us DESC, id DESC
LIMIT {each:UInt32} BY reached, reply, customer
