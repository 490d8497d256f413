-- What the team's own systems report of a conversation: `resolved` (0 or 1) and `rating` (1 to 5).
CREATE TABLE IF NOT EXISTS outcomes (
    conversation_id String,
    kind LowCardinality(String),
    value Float32,
    time_us Int64
)
ENGINE = ReplacingMergeTree(time_us)
ORDER BY (conversation_id, kind)
SETTINGS fsync_after_insert = {fsync};

-- What a lead made of a conversation in the live queue, and its level then.
CREATE TABLE IF NOT EXISTS triage (
    conversation_id String,
    verdict LowCardinality(String),
    level LowCardinality(String),
    turns UInt32,
    time_us Int64
)
ENGINE = ReplacingMergeTree(time_us)
ORDER BY conversation_id
SETTINGS fsync_after_insert = {fsync};

-- A reviewer's labels for one turn, beside what the model said of it then. No labels means skipped.
CREATE TABLE IF NOT EXISTS labels (
    conversation_id String,
    turn_id String,
    reviewer String,
    labels Map(LowCardinality(String), UInt8),
    predicted Map(LowCardinality(String), Float32),
    model LowCardinality(String),
    drawn LowCardinality(String),
    time_us Int64
)
ENGINE = ReplacingMergeTree(time_us)
ORDER BY (conversation_id, turn_id, reviewer)
SETTINGS fsync_after_insert = {fsync};

-- Exports and erasures. It names no conversation, customer or search word.
CREATE TABLE IF NOT EXISTS audit (
    id String,
    time_us Int64,
    actor String,
    address String,
    action LowCardinality(String),
    detail String
)
ENGINE = ReplacingMergeTree
ORDER BY (time_us, id)
SETTINGS fsync_after_insert = {fsync};

-- Alerts, waiting and delivered. Each attempt writes the row again. They quote no customer.
CREATE TABLE IF NOT EXISTS alerts (
    id String,
    revision UInt64,
    rule String,
    kind LowCardinality(String),
    subject String,
    conversation_id String,
    time_us Int64,
    title String,
    reason String,
    path String,
    facts Map(String, String),
    state LowCardinality(String),
    attempts UInt16,
    due_us Int64,
    result String
)
ENGINE = ReplacingMergeTree(revision)
ORDER BY id
SETTINGS fsync_after_insert = {fsync};
