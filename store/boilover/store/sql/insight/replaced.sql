{% from "insight/repeated.sql" import repeated %}
-- The places of rows that a later revision replaces. Leaving these out takes less than half the time of FINAL.
-- Places hold only within one query, which sees one snapshot of the table.
SELECT _part_starting_offset + _part_offset
FROM conversations
WHERE {{ repeated("id_hash", in_time) }}
ORDER BY revision DESC, _part_starting_offset DESC
LIMIT 1, 1000000000 BY id_hash
