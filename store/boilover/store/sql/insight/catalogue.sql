-- No FINAL: an older revision has no label that the newest lacks, but for its language.
SELECT
    sum(n) AS rows,
    min(first) AS first_us,
    max(last) AS last_us,
    arraySort(groupUniqArray(200)(b)) AS bot,
    arraySort(groupUniqArray(200)(v)) AS version,
    arraySort(groupUniqArray(200)(c)) AS channel,
    arraySort(groupUniqArray(200)(l)) AS language,
    (
        SELECT arraySort(groupArray(tag))
        FROM (SELECT DISTINCT arrayJoin(tags) AS tag FROM conversations WHERE scored_us >= {scored_us:Int64} LIMIT 200)
    ) AS tag
FROM (
    SELECT bot AS b, version AS v, channel AS c, language AS l, count() AS n,
        min(started_us) AS first, max(started_us) AS last
    FROM conversations
    WHERE source != 'bench' AND scored_us >= {scored_us:Int64}
    GROUP BY b, v, c, l
)
