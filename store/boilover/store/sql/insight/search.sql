SELECT DISTINCT conversation_id AS id
FROM turns
WHERE time_us >= {since_us:Int64}
  {% if indexed and word_index %}
  AND hasAllTokens(lower(replaceRegexpAll(text, '[^[:ascii:]]+', ' ')), {tokens:Array(String)})
  {% elif indexed %}
  {# The Bloom filter takes a word at a time. Where it lets a block through, a plain look rules out most turns. #}
  AND positionCaseInsensitive(text, {tokens:Array(String)}[1]) > 0
  {% for at in (1, 2, 3) %}
  AND hasToken(
      lower(replaceRegexpAll(text, '[^[:ascii:]]+', ' ')),
      {tokens:Array(String)}[least({{ at }}, length({tokens:Array(String)}))]
  )
  {% endfor %}
  {% endif %}
  {# For one word the index is exact, and no text need be read. #}
  {% if not (one_token and word_index) %}
  AND match(text, {pattern:String})
  {% endif %}
{% if capped %}
  AND time_us < {until_us:Int64} + {return_us:Int64}
LIMIT {most:UInt32}
{% if in_order %} SETTINGS max_threads = 1, max_block_size = 8192 {% endif %}
{% endif %}
