SELECT seen.path AS path, argMax(seen.request_shape, time_us) AS request_shape, argMax(seen.reply_shape, time_us) AS reply_shape
FROM gateway_reports
ARRAY JOIN unknown AS seen
WHERE time_us >= {since_us:Int64}
GROUP BY path
ORDER BY max(time_us) DESC
LIMIT {most:UInt32}
