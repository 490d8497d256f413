SELECT digest, erased_us FROM tombstones FINAL WHERE digest IN {digests:Array(UInt64)}
