INSERT INTO conversations
SELECT c.* REPLACE (
    copy_id AS id,
    start_us AS started_us,
    start_us + c.last_us - c.started_us AS last_us,
    greatest(start_us + c.last_us - c.started_us, {written_us:Int64}) AS scored_us,
    copy_customer AS customer,
    ['shop', 'bank'][1 + cityHash64(number, 'bot') % 2] AS bot,
    concat('v', toString(1 + intDiv(number + cityHash64(number) % 100000, 300000))) AS version,
    ['web', 'app', 'whatsapp'][1 + cityHash64(number, 'channel') % 3] AS channel,
    arraySlice(['eu', 'vip'], 1, cityHash64(number, 'tags') % 3) AS tags,
    number % 17 = 0 AS handoff
)
FROM plan JOIN sample_conversations AS c ON c.id = sample
WHERE number >= {first:UInt32} AND number < {end:UInt32}
SETTINGS prefer_column_name_to_alias = 1
