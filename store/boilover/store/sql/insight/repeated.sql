{# True where a hash column's value stands in two of the rows that meet the condition, and in a few rows more.
   Sorting its low bits takes two thirds of the time of a GROUP BY. #}
{% macro repeated(column, condition) %}
toUInt32({{ column }}) IN (
    SELECT arrayJoin(arrayFilter((bits, step) -> step = 0, sorted, arrayDifference(sorted)))
    FROM (
        SELECT arraySort(groupArray(toUInt32({{ column }}))) AS sorted
        FROM conversations
        WHERE {{ condition }}
        GROUP BY toUInt8({{ column }})
    )
)
{% endmacro %}
