{# The columns of scope.sql that figures need: from a snapshot if there is one, but for what has changed since. #}
{% from "insight/columns.sql" import facts, outcome_facts %}
{% set columns = facts ~ (", " ~ outcome_facts if outcomes else "") %}
{% if snapshot %}
{% include "insight/changed.sql" %}

{% endif %}
SELECT {{ columns }} FROM ({% include "insight/scope.sql" %})
{% if snapshot %}
UNION ALL
SELECT {{ columns }}
FROM snapshot_facts
WHERE begun_us = {begun_us:Int64} AND started_us >= {since_us:Int64} AND started_us < {until_us:Int64}
  AND id_hash NOT IN changed_ids
  AND {% include "insight/labels.sql" %}
  AND {% include "insight/subset.sql" %}
{% endif %}
