SELECT * FROM alerts FINAL ORDER BY time_us DESC, id LIMIT {most:UInt32} OFFSET {skip:UInt32}
