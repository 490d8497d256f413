SELECT subject, groupUniqArray(time_us) AS times
FROM alerts
WHERE rule = {rule:String} AND time_us >= {since_us:Int64} AND subject IN {subjects:Array(String)}
GROUP BY subject
