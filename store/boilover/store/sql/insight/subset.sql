{% if only_counted %} supported
{% elif only_escalated %} supported AND escalated
{% elif only_recovered %} recovered
{% elif only_handoff %} supported AND handoff
{% elif only_charged %} charged
{% elif only_resolved %} resolved
{% elif only_unresolved %} charged AND NOT resolved
{% elif only_rated %} rating IS NOT NULL
{% elif only_unsupported %} NOT supported
{% elif only_support %} supported AND support IS NOT NULL
{% elif only_defense %} supported AND defense IS NOT NULL
{% elif only_repair %} supported AND repair IS NOT NULL
{% elif only_rapport %} supported AND rapport IS NOT NULL
{% else %} true
{% endif %}
