SELECT * FROM links WHERE time_us IN {times:Array(Int64)} AND id IN {ids:Array(String)}
