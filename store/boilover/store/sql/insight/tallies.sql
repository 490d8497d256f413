{% macro moments(value, condition) %}
(countIf({{ value }}, {{ condition }}), ifNull(sumIf({{ value }}, {{ condition }}), 0), ifNull(sumIf({{ value }} * {{ value }}, {{ condition }}), 0))
{% endmacro %}
SELECT
    roundDown(started_us, {edges:Array(Int64)}) AS start_us,
    {% if by_bot %} bot
    {% elif by_version %} version
    {% elif by_channel %} channel
    {% elif by_language %} language
    {% elif by_tag %} arrayJoin(arrayPushBack(emptyArrayToSingle(tags), {any_tag:String}))
    {% else %} ''
    {% endif %} AS label,
    (
        count(),
        sum(turns),
        countIf(supported),
        countIf(supported AND escalated),
        countIf(recovered),
        countIf(supported AND handoff),
        {% for dimension in ["support", "defense", "repair", "rapport"] %}
        {{ moments(dimension, "supported") }}{{ "," if not loop.last }}
        {% endfor %}
        {% if outcomes %}
        , countIf(charged), countIf(resolved), countIf(charged AND reported), {{ moments("rating", "true") }}
        {% endif %}
    ) AS tally
FROM ({% include "insight/scope.sql" %})
GROUP BY start_us, label
ORDER BY start_us, label
SETTINGS max_block_size = 32768, output_format_json_named_tuples_as_objects = 0
