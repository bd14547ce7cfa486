"""Turn alerts, sent to a stand-in for a browser's push service."""

import pytest

from mazehall.server.push import WebPush
from mazehall.server.settings import Settings
from tests.support.server import Server, eventually
from tests.support.stand_in_push import PushService, signed_claims


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def pushing(service, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("push") / "db", "--push-services", service.url)
    yield server
    server.stop()
    assert "Traceback" not in server.log


def turn_of_an_absent_subscriber(server, service, status=201, **changes):
    """The table, and the socket of the player who has just moved."""
    service.status, service.received = status, []
    table = server.table(people=2, start=True)
    first, second = table.join(0), table.join(1)
    second.send(type="alerts", subscription=service.subscription | changes)
    first.until(lambda socket: socket.info["seats"][1]["alerts"])
    second.close()
    for _ in range(2):
        first.act(first.sync().legal[0])
    return table, first


def test_an_alert_is_encrypted_signed_and_holds_no_secret(pushing, service):
    key = pushing.http.get("/api/push-key").json()["key"]
    pushing.stop()
    pushing.start()
    table, first = turn_of_an_absent_subscriber(pushing, service, language="fr")
    ((path, headers, body),) = eventually(lambda: service.received)
    assert (path, signed_claims(headers, key)["aud"]) == ("/to/phone", service.url)
    assert service.decrypted(body) == {"title": "Labyrinthe", "body": "À vous", "table": table.code[:4]}
    assert "to/phone" not in str(first.sync().frames)


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_forgotten(pushing, service, status):
    _, first = turn_of_an_absent_subscriber(pushing, service, status)
    first.until(lambda socket: not socket.info["seats"][1]["alerts"])
    assert len(service.received) == 1


def test_a_subscription_whose_keys_are_no_keys_is_forgotten(pushing, service):
    keys = {"p256dh": "B" + "A" * 86, "auth": "AAAA"}
    _, first = turn_of_an_absent_subscriber(pushing, service, keys=keys)
    first.until(lambda socket: not socket.info["seats"][1]["alerts"])
    assert service.received == []


def test_a_redirect_is_not_followed_and_costs_no_subscription(pushing, service):
    _, first = turn_of_an_absent_subscriber(pushing, service, 307)
    eventually(lambda: "An alert could not be sent: TooManyRedirects" in pushing.log)
    assert [path for path, _, _ in service.received] == ["/to/phone"]
    assert first.sync().info["seats"][1]["alerts"]


def test_a_service_that_the_operator_has_not_named_is_refused(server, service):
    socket = server.table(people=1).join(0)
    socket.send(type="alerts", subscription=service.subscription)
    assert socket.next("refused")["key"] == "server.alerts.unknown_service"


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/dX-1:APA91_b", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA", True),
        ("https://web.push.apple.com/QGx", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2bYA%3d", True),
        ("https://push.example.org/a", True),
        ("https://push.example.org:444/a", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://fcm.googleapis.com\\@example.org/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://example.org#.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("", False),
    ],
)
def test_the_list_of_services(endpoint, allowed):
    """Only the text of an address is looked at: nothing connects."""
    assert WebPush(Settings(push_services=("https://push.example.org",)), None).allows(endpoint) is allowed
