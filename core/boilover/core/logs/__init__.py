"""Readers for exported conversations, in whichever format the content turns out to be."""

from boilover.core.logs.options import LogOptions
from boilover.core.logs.reading import read_log, read_records

__all__ = ["LogOptions", "read_log", "read_records"]
