SELECT * FROM conversations FINAL WHERE id IN {ids:Array(String)}
