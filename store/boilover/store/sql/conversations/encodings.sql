SELECT conversation_id, turn_id, encoding
FROM signals FINAL
WHERE conversation_id IN {ids:Array(String)}
  AND model = {model:String}
  AND position >= {starts:Array(UInt32)}[indexOf({ids:Array(String)}, conversation_id)]
