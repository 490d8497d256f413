SELECT * FROM labels FINAL WHERE notEmpty(labels) ORDER BY time_us DESC LIMIT {most:UInt32}
