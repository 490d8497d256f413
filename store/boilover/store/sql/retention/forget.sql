{% if check %} SELECT 1 AS found FROM {table:Identifier}
{% elif column_text %} ALTER TABLE turns UPDATE text = ''
{% elif column_encoding %} ALTER TABLE signals UPDATE encoding = ''
{% else %} ALTER TABLE {table:Identifier} DELETE
{% endif %}
{% if row %}
WHERE {column:Identifier} < {before_us:Int64}
{% elif conversation %}
WHERE {column:Identifier} IN (
    SELECT id FROM conversations FINAL
    WHERE last_us < {before_us:Int64} AND (source != 'import' OR scored_us < {before_us:Int64})
)
{% elif text %}
WHERE time_us < {before_us:Int64} AND notEmpty({column:Identifier}) AND conversation_id IN (
    SELECT id FROM conversations FINAL
    WHERE started_us < {before_us:Int64} AND (source != 'import' OR scored_us < {before_us:Int64})
)
{% elif ended %}
WHERE notEmpty({column:Identifier}) AND conversation_id IN (
    SELECT id FROM conversations FINAL WHERE last_us < {before_us:Int64} OR source = 'import'
)
{% endif %}
{% if check %} LIMIT 1
{% else %} SETTINGS mutations_sync = 2, allow_nondeterministic_mutations = 1
{% endif %}
