{% from "insight/columns.sql" import facts, outcome_facts %}
INSERT INTO snapshot_facts (begun_us, {{ facts }}, {{ outcome_facts }})
SELECT {begun_us:Int64}, {{ facts }}, {{ outcome_facts }}
FROM ({% include "insight/scope.sql" %})
