"""Customer ids are stored only as keyed hashes."""

import hmac
import os
import secrets
import tempfile
from contextlib import suppress

from boilover.core.data_folder import make_data_folder
from boilover.core.settings import StoreSettings


def customer_key(settings: StoreSettings) -> bytes:
    """The configured key, or the data folder's own, made on first use."""
    if settings.customer_key:
        return settings.customer_key.encode()
    path = make_data_folder(settings.data) / "customer.key"
    if not path.exists():
        # A link appears whole or not at all, so processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_hex(32))
            draft.flush()
            os.link(draft.name, path)
    return path.read_bytes()


def hash_customer(customer: str, key: bytes) -> str:
    return hmac.new(key, customer.encode(), "sha256").hexdigest()[:32] if customer else ""
