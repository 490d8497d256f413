-- Rows from before this migration are right without a rewrite: ClickHouse works these columns out as it reads them.

-- Lets a scan find replaced rows, and join outcomes, without reading every id. The rewrite runs in the background.
ALTER TABLE conversations ADD COLUMN IF NOT EXISTS id_hash UInt64 MATERIALIZED cityHash64(id);
ALTER TABLE conversations MATERIALIZE COLUMN id_hash;

-- The signals that raise alerts, readable without the whole map. Only the last week is scanned, so none is rewritten.
ALTER TABLE signals
    ADD COLUMN IF NOT EXISTS risk Float32 MATERIALIZED signals['risk'],
    ADD COLUMN IF NOT EXISTS self_harm Float32 MATERIALIZED signals['self_harm'],
    ADD COLUMN IF NOT EXISTS wants_human Float32 MATERIALIZED signals['wants_human'];
