-- Which sample each conversation copies, and when. Ids are random, and a tenth of customers come back.
INSERT INTO plan
SELECT
    number,
    lower(hex(sipHash128(number))) AS copy_id,
    toString(cityHash64(number, 'sample') % {samples:UInt32}) AS sample,
    {now_us:Int64} - toInt64((({first:UInt32} + {count:UInt32} - number) / {count:UInt32}) * {span_us:Int64}) AS start_us,
    lower(hex(sipHash128('customer', if(number % 10 = 0, number - cityHash64(number) % 50000, toInt64(number))))) AS copy_customer
FROM numbers({first:UInt32}, {count:UInt32})
