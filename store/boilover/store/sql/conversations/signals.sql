SELECT * EXCEPT encoding
FROM signals FINAL
WHERE conversation_id IN {ids:Array(String)} AND model = {model:String}
