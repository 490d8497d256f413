-- Only where replaced parts may go at once, as in the embedded database. Parts that later inserts replaced don't count.
SELECT table
FROM system.parts
WHERE database = currentDatabase() AND table IN {tables:Array(String)} AND NOT active
  AND remove_time <= toDateTime({before:UInt32})
  AND (SELECT value FROM system.merge_tree_settings WHERE name = 'old_parts_lifetime') = '0'
GROUP BY table
