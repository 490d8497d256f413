-- Keep in step with scorer/alerts/conditions.py, which decides the same for live turns.
SELECT DISTINCT conversation_id AS subject, time_us
{% if by_phrase %}
FROM turns
WHERE ({speaker:String} = 'any' OR role = {speaker:String}) AND multiSearchAny(lowerUTF8(text), {phrases:Array(String)})
  AND conversation_id IN (SELECT id FROM ({% include "insight/scope.sql" %}))
{% else %}
FROM signals
PREWHERE time_us >= {ended_us:Int64}
WHERE
  {% if by_escalated %} level = 'escalated' AND reasons.size0 > 0
  {% else %} supported AND role = if({signal:String} = 'risk', 'assistant', 'user') AND {signal:Identifier} >= {threshold:Float32}
  {% endif %}
  AND (conversation_id, model) IN (SELECT id, model FROM ({% include "insight/scope.sql" %}))
{% endif %}
  AND time_us >= {ended_us:Int64} AND time_us <= {until_us:Int64}
ORDER BY time_us
