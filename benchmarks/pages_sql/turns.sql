INSERT INTO turns
SELECT t.* REPLACE (
    copy_id AS conversation_id,
    start_us + t.time_us - {epoch_us:Int64} AS time_us,
    if(t.time_us = {epoch_us:Int64}, concat(t.text, ' Order ', toString(10000000 + number)), t.text) AS text
)
FROM plan JOIN sample_turns AS t ON t.conversation_id = sample
WHERE number >= {first:UInt32} AND number < {end:UInt32}
SETTINGS min_insert_block_size_rows = 2000000, min_insert_block_size_bytes = 0, prefer_column_name_to_alias = 1
