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
    FROM conversations {% if few and not stale %} FINAL {% endif %}

    PREWHERE {{ in_time }}
    WHERE started_us >= {since_us:Int64}
      {# `stale` is for callers that can bear old revisions too. #}
      {% if not few and not stale %}
      AND _part_starting_offset + _part_offset NOT IN ({% include "insight/replaced.sql" %})
      {% endif %}
      AND {% if has_source %} source = {source:String} {% else %} source != 'bench' {% endif %}
      {% if has_ids %} AND id IN {ids:Array(String)} {% endif %}
      {% if has_words %} AND id IN ({% include "insight/search.sql" %}) {% endif %}
      {% if has_bot %} AND bot = {bot:String} {% endif %}
      {% if has_version %} AND version = {version:String} {% endif %}
      {% if has_channel %} AND channel = {channel:String} {% endif %}
      {% if has_language %} AND language = {language:String} {% endif %}
      {% if has_tag %} AND if({tag:String} = '', empty(tags), has(tags, {tag:String})) {% endif %}
      {% if has_customer %} AND customer = {customer:String} {% endif %}

) AS c
{% if outcomes %}
LEFT ANY JOIN (
    SELECT
        cityHash64(conversation_id) AS reported_on,
        argMaxOrNullIf(value, time_us, kind = 'resolved') AS outcome,
        argMaxOrNullIf(value, time_us, kind = 'rating') AS rating
    FROM outcomes
    GROUP BY reported_on
) AS reports ON reports.reported_on = c.id_hash
{% endif %}
{% if only_counted %} WHERE supported
{% elif only_escalated %} WHERE supported AND escalated
{% elif only_recovered %} WHERE recovered
{% elif only_handoff %} WHERE supported AND handoff
{% elif only_charged %} WHERE charged
{% elif only_resolved %} WHERE resolved
{% elif only_unresolved %} WHERE charged AND NOT resolved
{% elif only_rated %} WHERE rating IS NOT NULL
{% elif only_unsupported %} WHERE NOT supported
{% elif only_support %} WHERE supported AND support IS NOT NULL
{% elif only_defense %} WHERE supported AND defense IS NOT NULL
{% elif only_repair %} WHERE supported AND repair IS NOT NULL
{% elif only_rapport %} WHERE supported AND rapport IS NOT NULL
{% endif %}
