-- Facts are read without FINAL, so not if they were written twice, as when the embedded database changes hands.
INSERT INTO snapshots
SELECT {begun_us:Int64}, {state:UInt8}
FROM snapshot_facts
WHERE begun_us = {begun_us:Int64}
HAVING count() = uniqExact(id_hash)
