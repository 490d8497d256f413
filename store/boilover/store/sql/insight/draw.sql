SELECT escalated, count() AS conversations, groupArraySorted({each:UInt32})(cityHash64(id)) AS hashes
FROM ({% include "insight/scope.sql" %})
WHERE supported
GROUP BY escalated
