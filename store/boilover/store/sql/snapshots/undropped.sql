SELECT begun_us, max(state) AS state FROM snapshots GROUP BY begun_us HAVING state != {dropped:UInt8}
