SELECT escalated, count() AS conversations, groupArraySorted({each:UInt32})(id_hash) AS hashes
FROM ({% include "insight/facts.sql" %})
WHERE supported
GROUP BY escalated
