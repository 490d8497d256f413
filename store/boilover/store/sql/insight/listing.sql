SELECT id, {% if hottest %} toInt64(round(10 * peak_anger)) {% else %} started_us {% endif %} AS rank
FROM ({% include "insight/scope.sql" %})
{% if continued %}
WHERE (rank, id) < ({rank:Int64}, {after:String})
{% endif %}
ORDER BY rank DESC, id DESC
LIMIT {most:UInt32}
