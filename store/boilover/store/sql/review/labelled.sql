SELECT DISTINCT conversation_id AS id FROM labels FINAL WHERE notEmpty(labels) ORDER BY id
