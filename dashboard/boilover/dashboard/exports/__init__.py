"""Files that leave Boilover."""
