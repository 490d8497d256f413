SELECT DISTINCT id FROM conversations WHERE customer = {customer:String} ORDER BY id
