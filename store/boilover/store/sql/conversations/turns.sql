SELECT * FROM turns FINAL WHERE conversation_id IN {ids:Array(String)}
