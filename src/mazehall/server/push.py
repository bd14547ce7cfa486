"""Turn alerts by Web Push. A browser names the address to send to, so only known services are trusted."""

from __future__ import annotations

import asyncio
import logging
import re
from base64 import urlsafe_b64encode
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from urllib.parse import urlsplit

import msgspec
from sqlalchemy import select

from mazehall.language import languages, translate
from mazehall.server.settings import Settings
from mazehall.server.storage import Store
from mazehall.server.storage.schema import signing_keys
from mazehall.tables.errors import StorageError
from mazehall.tables.room import Subscription

logger = logging.getLogger("mazehall")
#: Of Chrome and its relatives, Firefox, Safari and Edge.
_KNOWN_SERVICE = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.(push\.apple\.com|notify\.windows\.com))"
)
#: So narrow that every parser finds the same host in it.
_ADDRESS = re.compile(r"(https?://[a-z0-9.-]+(?::\d+)?)/[\w./:%=+?&~-]*", re.ASCII)
_GONE = (404, 410)
_PATIENCE_SECONDS = 10
#: How long a service holds an alert for a phone that is off.
_HELD_SECONDS = 3 * 86400


class WebPush:
    def __init__(self, settings: Settings, store: Store) -> None:
        self._named = settings.push_services
        self._contact = f"https://{urlsplit(settings.public_url or '').hostname or 'localhost'}"
        self._store = store
        self._threads = ThreadPoolExecutor(4, "push")

    def allows(self, endpoint: str) -> bool:
        found = _ADDRESS.fullmatch(endpoint)
        return bool(found and (found[1] in self._named or _KNOWN_SERVICE.fullmatch(found[1])))

    async def public_key(self) -> str:
        return await asyncio.to_thread(_public_half, await self._private_key())

    async def send(self, subscription: Subscription, game: str, table: str) -> bool:
        # The operator may have taken a service off the list.
        if not self.allows(subscription.endpoint):
            return False
        language = subscription.language if subscription.language in languages() else "en"
        title, body = translate(f"games.{game}.title", language), translate("table.your_turn", language)
        alert = msgspec.json.encode({"title": title, "body": body, "table": table}).decode()
        try:
            post = partial(_post, subscription, alert, await self._private_key(), self._contact)
        except StorageError:
            return True
        return await asyncio.get_running_loop().run_in_executor(self._threads, post)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _private_key(self) -> str:
        query = select(signing_keys.c.secret).where(signing_keys.c.purpose == "push")
        return str(await self._store.run(lambda db: db.scalar(query)))


def _public_half(private_key: str) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid  # type: ignore[import-untyped]

    point = Vapid.from_string(private_key).public_key.public_bytes(
        Encoding.X962, PublicFormat.UncompressedPoint
    )
    return urlsafe_b64encode(point).decode().rstrip("=")


def _post(subscription: Subscription, alert: str, private_key: str, contact: str) -> bool:
    # These take a third of a second to import, and many servers never send an alert.
    import requests
    from py_vapid import Vapid, VapidException
    from pywebpush import WebPushException, webpush  # type: ignore[import-untyped]

    address = {"endpoint": subscription.endpoint, "keys": msgspec.to_builtins(subscription.keys)}
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                address,
                alert,
                Vapid.from_string(private_key),
                {"sub": contact},
                timeout=_PATIENCE_SECONDS,
                ttl=_HELD_SECONDS,
                requests_session=session,
            )
        except WebPushException as refusal:
            # With no response, the subscription's keys were no keys.
            if refusal.response is None or refusal.response.status_code in _GONE:
                return False
            logger.warning("A push service refused an alert with %d", refusal.response.status_code)
        except (requests.RequestException, VapidException) as trouble:
            logger.warning("An alert could not be sent: %s", type(trouble).__name__)
        except ValueError:
            return False
    return True
