{# With `snapshot`, only the conversations that changed.sql names: facts.sql has the rest. #}
{# Safe before old revisions are dropped: a later one only ever starts earlier and ends later. #}
{% set in_time %}
last_us >= {% if open %} {ended_us:Int64} {% else %} {since_us:Int64} {% endif %} AND started_us < {until_us:Int64}
{% endset %}
{% set few = has_ids or has_words %}
SELECT
    c.*,
    {% if outcomes %}
    reports.rating AS rating,
    reports.outcome IS NOT NULL AS reported,
    supported AND peak_level != 'calm' AND (reported OR last_us < {ended_us:Int64}) AS charged,
    charged AND ifNull(reports.outcome = 1, level = 'calm') AND NOT handoff
        AND bitXor(visitor, toUInt64(last_us)) NOT IN ({% include "insight/returns.sql" %}) AS resolved,
    {% endif %}
    supported AND escalated AND level = 'calm' AS recovered
FROM (
    SELECT *, visitor, id_hash
    {% if snapshot %}
    FROM (
        SELECT *, visitor, id_hash FROM conversations PREWHERE id_hash IN changed_ids AND {{ in_time }}
        ORDER BY revision DESC
        LIMIT 1 BY id_hash
    )
    {% else %}
    FROM conversations {% if few and not stale %} FINAL {% endif %}

    PREWHERE {{ in_time }}
    {% endif %}
    WHERE started_us >= {since_us:Int64}
      {# `stale` is for callers that can bear old revisions too. #}
      {% if not few and not stale and not snapshot %}
      AND _part_starting_offset + _part_offset NOT IN ({% include "insight/replaced.sql" %})
      {% endif %}
      AND {% include "insight/labels.sql" %}
      {% if has_ids %} AND id IN {ids:Array(String)} {% endif %}
      {% if has_words %} AND id IN ({% include "insight/search.sql" %}) {% endif %}
      {% if has_customer %} AND customer = {customer:String} {% endif %}

) AS c
{% if outcomes %}
LEFT ANY JOIN (
    SELECT
        cityHash64(conversation_id) AS reported_on,
        argMaxOrNullIf(value, time_us, kind = 'resolved') AS outcome,
        argMaxOrNullIf(value, time_us, kind = 'rating') AS rating
    FROM outcomes
    {% if snapshot %}
    WHERE reported_on IN changed_ids
    {% endif %}
    GROUP BY reported_on
) AS reports ON reports.reported_on = c.id_hash
{% endif %}
WHERE {% include "insight/subset.sql" %}
