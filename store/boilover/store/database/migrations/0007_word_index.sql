-- Needs ClickHouse 26.2.
-- The Bloom filter let through most blocks for any but the rarest words. A text index names the very turns.
-- Older turns are indexed in the background, and until then a search reads them all.
-- Nothing here waits, as it would queue behind any erasure or expiry that is rewriting the table.
ALTER TABLE turns ADD INDEX IF NOT EXISTS words lower(replaceRegexpAll(text, '[^[:ascii:]]+', ' '))
TYPE text(tokenizer = splitByNonAlpha);
ALTER TABLE turns DROP INDEX IF EXISTS by_word SETTINGS alter_sync = 0;
ALTER TABLE turns MATERIALIZE INDEX words SETTINGS mutations_sync = 0;
