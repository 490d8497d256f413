SELECT * FROM audit FINAL WHERE time_us < {before_us:Int64} ORDER BY time_us DESC LIMIT {most:UInt32}
