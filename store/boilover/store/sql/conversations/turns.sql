-- No FINAL, which would double the time: a turn never changes, so its copies are alike.
SELECT * FROM turns WHERE conversation_id IN {ids:Array(String)}
