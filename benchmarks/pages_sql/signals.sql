INSERT INTO signals
SELECT s.* REPLACE (copy_id AS conversation_id, start_us + s.time_us - {epoch_us:Int64} AS time_us)
FROM plan JOIN sample_signals AS s ON s.conversation_id = sample
WHERE number >= {first:UInt32} AND number < {end:UInt32}
SETTINGS min_insert_block_size_rows = 2000000, min_insert_block_size_bytes = 0, prefer_column_name_to_alias = 1
