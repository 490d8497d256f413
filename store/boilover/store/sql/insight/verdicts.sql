SELECT countIf(verdict = 'acknowledged') AS acknowledged, countIf(verdict = 'false_alarm') AS false_alarms
FROM triage FINAL
