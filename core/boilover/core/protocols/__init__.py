"""Readers for the protocols that bots speak. They take bytes and give values, and do no I/O."""

from boilover.core.protocols.mapping import Mapping
from boilover.core.protocols.recognition import Protocols

__all__ = ["Mapping", "Protocols"]
