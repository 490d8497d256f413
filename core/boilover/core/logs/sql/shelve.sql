INSERT INTO shelf (key, time_us, item) VALUES (?, ?, ?);
