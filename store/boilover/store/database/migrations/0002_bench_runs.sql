-- One row for each finished run of the bench. Transcripts stay in the run's folder.
CREATE TABLE IF NOT EXISTS bench_runs (
    id String,
    stored_us Int64,
    started_us Int64,
    suite LowCardinality(String),
    bot String,
    version String,
    simulator String,
    -- Equal for runs that may be compared: a digest of the suite, items, trials, simulator, judges and settings.
    basis String,
    score Nullable(Float64),
    low Nullable(Float64),
    high Nullable(Float64),
    groups Array(Tuple(name String, score Nullable(Float64), low Nullable(Float64), high Nullable(Float64))),
    planned UInt32,
    scored UInt32,
    forbidden_acts UInt32,
    summary String CODEC(ZSTD)
)
ENGINE = ReplacingMergeTree(stored_us)
ORDER BY id
SETTINGS fsync_after_insert = {fsync};
