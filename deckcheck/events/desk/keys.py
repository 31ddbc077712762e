"""The keys in private links. Only a key's digest is stored, so the file opens no page."""

import hashlib
import hmac
import secrets

_BYTES = 16


def new_key() -> str:
    return secrets.token_hex(_BYTES)


def repeatable_key(secret: str, request: str) -> str:
    """A key that is the same each time for one request, so that a reply that was lost can be given again."""
    return hmac.digest(secret.encode(), ascii(request).encode(), "sha256")[:_BYTES].hex()


def digest_of(key: str) -> str:
    return hashlib.sha256(ascii(key).encode()).hexdigest()
