SELECT conversation_id, if(startsWith(said, part), '', '…') || leftUTF8(part, 240) AS text
FROM (
    SELECT
        conversation_id,
        argMin(turns.text, (role != 'user', time_us, id)) AS said,
        -- From a few words before the match, or a long message would be cut short of it.
        extract(said, concat('(?i)\\S{0,20}.{0,30}', {pattern:String}, '.*')) AS part
    FROM turns
    WHERE conversation_id IN {ids:Array(String)} AND time_us >= {since_us:Int64} AND match(turns.text, {pattern:String})
    GROUP BY conversation_id
)
