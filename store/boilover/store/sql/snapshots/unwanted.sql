SELECT DISTINCT begun_us FROM snapshot_facts
WHERE begun_us IN (SELECT begun_us FROM snapshots WHERE state = {dropped:UInt8})
