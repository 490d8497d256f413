SELECT
    (SELECT count() FROM conversations) AS stored,
    (SELECT count() FROM conversations WHERE scored_us BETWEEN {since_us:Int64} AND {until_us:Int64})
        + (SELECT count() FROM outcomes WHERE time_us BETWEEN {since_us:Int64} AND {until_us:Int64}) AS written
