-- A mutation rewrites the parts; a lightweight DELETE would only hide the rows.
-- ClickHouse keeps each mutation's text, so this one names digests: an id may be a phone number.
ALTER TABLE {table:Identifier} DELETE WHERE sipHash64({column:Identifier}) IN {digests:Array(UInt64)}
SETTINGS mutations_sync = 2
