SELECT bot, version
FROM conversations
WHERE version != '' AND source != 'bench'
GROUP BY bot, version
ORDER BY min(started_us), version
