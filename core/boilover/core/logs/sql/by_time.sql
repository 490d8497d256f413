SELECT item FROM shelf ORDER BY time_us, rowid;
