SELECT * FROM labels FINAL WHERE conversation_id IN {ids:Array(String)} ORDER BY time_us
