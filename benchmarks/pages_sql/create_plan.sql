CREATE TABLE plan (number UInt64, copy_id String, sample String, start_us Int64, copy_customer String)
ENGINE = MergeTree ORDER BY number
