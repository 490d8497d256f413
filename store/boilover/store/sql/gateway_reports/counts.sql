SELECT reason, sum(unscored[reason]) AS requests
FROM gateway_reports FINAL
ARRAY JOIN mapKeys(unscored) AS reason
WHERE time_us >= {since_us:Int64}
GROUP BY reason
