{% macro moments(value, condition) %}
{# Sums of a Nullable take a fifth longer. #}
{% set known, number = value ~ " IS NOT NULL AND " ~ condition, "assumeNotNull(" ~ value ~ ")" %}
(countIf({{ known }}), sumIf({{ number }}, {{ known }}), sumIf({{ number }} * {{ number }}, {{ known }}))
{% endmacro %}
SELECT
    roundDown(started_us, {edges:Array(Int64)}) AS start_us,
    {% if by_bot %} bot
    {% elif by_version %} version
    {% elif by_channel %} channel
    {% elif by_language %} language
    {% elif by_tag %} tags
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
FROM ({% include "insight/facts.sql" %})
GROUP BY start_us, label
ORDER BY start_us, label
SETTINGS max_block_size = 32768, output_format_json_named_tuples_as_objects = 0
