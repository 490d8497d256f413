-- Each conversation's figures, worked out ahead of the pages. All of it can be made again from the other tables.

-- A snapshot's state only rises, so one that is dropped while it is being taken never becomes ready.
CREATE TABLE IF NOT EXISTS snapshots (
    begun_us Int64,
    state UInt8
)
ENGINE = ReplacingMergeTree(state)
ORDER BY begun_us
SETTINGS fsync_after_insert = {fsync};

-- One row for each conversation, as it stood when the snapshot was begun. It holds no id, customer or text.
CREATE TABLE IF NOT EXISTS snapshot_facts (
    begun_us Int64,
    started_us Int64,
    id_hash UInt64,
    source LowCardinality(String),
    bot LowCardinality(String),
    version LowCardinality(String),
    channel LowCardinality(String),
    language LowCardinality(String),
    tags Array(LowCardinality(String)),
    turns UInt32,
    peak_anger Float32,
    supported Bool,
    escalated Bool,
    recovered Bool,
    handoff Bool,
    support Nullable(Float32),
    defense Nullable(Float32),
    repair Nullable(Float32),
    rapport Nullable(Float32),
    rating Nullable(Float32),
    reported Bool,
    charged Bool,
    resolved Bool
)
ENGINE = ReplacingMergeTree
PARTITION BY begun_us
ORDER BY (started_us, id_hash)
SETTINGS fsync_after_insert = {fsync};
