INSERT INTO bench_runs (id, stored_us, started_us, suite, bot, version, simulator, basis, score, low, high, planned, scored, summary)
SELECT
    toString(number), {now_us:Int64}, {now_us:Int64} - number * 86400000000, 'scenarios', 'shop',
    concat('v', toString(5 - intDiv(number, 12))), 'local', 'basis', 30 - number / 4, 20 - number / 4, 40 - number / 4, 200, 200, '{}'
FROM numbers(60)
