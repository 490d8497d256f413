SELECT DISTINCT conversation_id AS id
FROM turns
WHERE time_us >= {since_us:Int64}
  {% if indexed %}
  AND hasAllTokens(lower(replaceRegexpAll(text, '[^[:ascii:]]+', ' ')), {tokens:Array(String)})
  {% endif %}
  AND match(text, {pattern:String})
{% if capped %}
  AND time_us < {until_us:Int64} + {return_us:Int64}
LIMIT {most:UInt32}
{% if in_order %} SETTINGS max_threads = 1, max_block_size = 8192 {% endif %}
{% endif %}
