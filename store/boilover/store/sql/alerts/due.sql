SELECT * FROM alerts FINAL
WHERE rule = {rule:String} AND state = 'pending' AND due_us <= {now_us:Int64}
ORDER BY time_us, id
LIMIT {most:UInt32}
