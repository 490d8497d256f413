SELECT DISTINCT conversation_id AS id
FROM turns
WHERE time_us >= {since_us:Int64}
  {% if indexed %}
  AND positionCaseInsensitive(text, {token_0:String}) > 0
  {% for at in range(3) %}
  AND hasToken(lower(replaceRegexpAll(text, '[^[:ascii:]]+', ' ')), {{ "{token_%d:String}" % at }})
  {% endfor %}
  {% endif %}
  AND match(text, {pattern:String})
{% if capped %}
  AND time_us < {until_us:Int64} + {return_us:Int64}
LIMIT {most:UInt32}
SETTINGS max_threads = 1, max_block_size = 8192 -- One thread meets the same conversations each time.
{% endif %}
