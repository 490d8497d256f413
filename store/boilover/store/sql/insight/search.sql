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
-- Paging needs the same conversations each time. One thread meets them in one order; several must sort.
{% if sparse %} ORDER BY id LIMIT {most:UInt32}
{% else %} LIMIT {most:UInt32} SETTINGS max_threads = 1, max_block_size = 8192
{% endif %}
{% if glance %} , max_rows_to_read = 100000, read_overflow_mode = 'break' {% endif %}
{% endif %}
