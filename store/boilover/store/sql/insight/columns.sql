{% set facts %}
started_us, id_hash, source, bot, version, channel, language, tags, turns, peak_anger,
supported, escalated, recovered, handoff, support, defense, repair, rapport
{% endset %}
{% set outcome_facts = "rating, reported, charged, resolved" %}
