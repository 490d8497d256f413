SELECT * FROM triage FINAL WHERE conversation_id IN {ids:Array(String)}
