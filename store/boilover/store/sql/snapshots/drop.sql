ALTER TABLE snapshot_facts DROP PARTITION {begun_us:Int64}
