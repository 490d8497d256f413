-- Times are microseconds since 1970, UTC. Read every table with FINAL: a redelivery writes a row again.

-- What was said, redacted.
CREATE TABLE IF NOT EXISTS turns (
    conversation_id String,
    id String,
    time_us Int64,
    role LowCardinality(String),
    text String CODEC(ZSTD),
    status LowCardinality(String),
    latency_ms UInt32
)
ENGINE = ReplacingMergeTree
PARTITION BY toYYYYMM(fromUnixTimestamp64Micro(time_us, 'UTC'))
ORDER BY (conversation_id, id)
SETTINGS index_granularity = 256, fsync_after_insert = {fsync};

-- What a model read in each turn, and the tracked state after it.
CREATE TABLE IF NOT EXISTS signals (
    conversation_id String,
    model LowCardinality(String),
    turn_id String,
    revision UInt64,
    time_us Int64,
    position UInt32,
    role LowCardinality(String),
    signals Map(LowCardinality(String), Float32) CODEC(ZSTD),
    language LowCardinality(String),
    supported Bool,
    focus Array(UInt32),
    -- The model's vector, in base64. It reveals the text, so it goes when the text does.
    encoding String CODEC(ZSTD),
    tracker LowCardinality(String),
    anger Float32,
    trust Float32,
    level LowCardinality(String),
    reasons Array(Tuple(code String, text String, turn UInt32, span Array(UInt32)))
)
ENGINE = ReplacingMergeTree(revision)
PARTITION BY toYYYYMM(fromUnixTimestamp64Micro(time_us, 'UTC'))
ORDER BY (conversation_id, model, turn_id)
SETTINGS index_granularity = 64, fsync_after_insert = {fsync};

-- One row for each conversation, under the model that scored it last. It holds no text of the customer's.
CREATE TABLE IF NOT EXISTS conversations (
    id String,
    revision UInt64,
    scored_us Int64,
    source LowCardinality(String),
    inferred Bool,
    bot LowCardinality(String),
    version LowCardinality(String),
    channel LowCardinality(String),
    customer String,
    tags Array(String),
    handoff Bool,
    started_us Int64,
    last_us Int64,
    turns UInt32,
    language LowCardinality(String),
    supported Bool,
    escalated Bool,
    level LowCardinality(String),
    peak_level LowCardinality(String),
    anger Float32,
    trust Float32,
    peak_anger Float32,
    risk Float32,
    reason String,
    support Nullable(Float32),
    defense Nullable(Float32),
    repair Nullable(Float32),
    rapport Nullable(Float32),
    episodes Array(Tuple(dimension String, first UInt32, last UInt32, score Float32)),
    model LowCardinality(String),
    tracker LowCardinality(String),
    INDEX by_scored scored_us TYPE minmax
)
ENGINE = ReplacingMergeTree(revision)
ORDER BY id
SETTINGS index_granularity = 1024, fsync_after_insert = {fsync};

-- Which conversation each exchange joined, and the marks by which the next one finds it.
CREATE TABLE IF NOT EXISTS links (
    id String,
    time_us Int64,
    conversation_id String,
    parent_id String,
    customer String,
    asked UInt64,
    reached UInt64,
    reached_tail UInt64,
    reply UInt64,
    failed Bool,
    forgetful Bool,
    repeated_turns Array(String),
    INDEX by_conversation conversation_id TYPE bloom_filter(0.001),
    INDEX by_parent parent_id TYPE bloom_filter(0.001),
    INDEX by_marks [asked, reached, reached_tail, reply] TYPE bloom_filter(0.001)
)
ENGINE = ReplacingMergeTree
PARTITION BY toYYYYMM(fromUnixTimestamp64Micro(time_us, 'UTC'))
ORDER BY (time_us, id)
SETTINGS fsync_after_insert = {fsync};

-- Digests of the ids of erased conversations, exchanges and turns, so that a redelivery can't bring them back.
CREATE TABLE IF NOT EXISTS tombstones (
    digest UInt64,
    erased_us Int64
)
ENGINE = ReplacingMergeTree(erased_us)
ORDER BY digest
SETTINGS fsync_after_insert = {fsync};

-- Traffic that gateways passed but could not capture.
CREATE TABLE IF NOT EXISTS gateway_reports (
    id String,
    time_us Int64,
    unscored Map(String, UInt64),
    unknown Array(Tuple(path String, request_shape String, reply_shape String))
)
ENGINE = ReplacingMergeTree
ORDER BY (time_us, id)
SETTINGS fsync_after_insert = {fsync};
