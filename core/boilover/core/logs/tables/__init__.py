"""Logs with one message or one exchange a row: CSV, XLSX, flat JSON and DataFrames."""
