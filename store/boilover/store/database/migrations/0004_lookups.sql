-- Finding customers who came back reads every row, and a number is far quicker to read than their hash's text.
ALTER TABLE conversations ADD COLUMN IF NOT EXISTS visitor UInt64 MATERIALIZED if(customer = '', 0, cityHash64(customer));

-- Lets a search skip the turns that lack one of its words. Without the spaces, a curly quote would join its word.
ALTER TABLE turns ADD INDEX IF NOT EXISTS by_word lower(replaceRegexpAll(text, '[^[:ascii:]]+', ' '))
TYPE tokenbf_v1(8192, 3, 0) GRANULARITY 8;

-- Reading one conversation decompresses a whole block of each column.
ALTER TABLE signals MODIFY SETTING min_compress_block_size = 8192;
