SELECT * FROM alerts FINAL WHERE id IN {ids:Array(String)}
