import hmac
import time
from hashlib import sha256

import pytest

from folktag.store import pairing
from folktag.store.failures import NotFound
from support.api import PORT

SECRET = "5" * 64
ID = sha256(SECRET.encode()).hexdigest()
NO_TOKEN = {"Authorization": None}
WITH_SECRET = {"Authorization": f"Token {SECRET}"}


def ask(api, request_id=ID, name="Firefox", status=202):
    return api.post("/api/pair/", {"id": request_id, "name": name}, headers=NO_TOKEN, status=status)


def state(api):
    return api.get(f"/api/pair/{ID}/", headers=NO_TOKEN)["state"]


def wait(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


def test_a_secret_becomes_a_token_only_once_its_own_request_is_approved(api, home):
    ask(api)
    ask(api, "0" * 64)
    assert pairing.pending(api.db)[1].code == "000 000"
    pairing.approve(api.db, "0" * 64)
    assert state(api) == "pending"
    api.get("/api/tags/", headers=WITH_SECRET, status=401)

    pairing.approve(api.db, ID)
    assert (state(api), pairing.pending(api.db)) == ("approved", [])
    api.get("/api/tags/", headers=WITH_SECRET)
    api.get("/api/tags/", headers={"Authorization": f"Token {ID}"}, status=401)
    dump = "".join(str(row) for row in api.db.execute("SELECT * FROM tokens"))
    assert SECRET not in dump and api.token not in dump


def test_a_request_expires(api, monkeypatch):
    ask(api)
    wait(monkeypatch, 121)
    assert state(api) == "expired"
    with pytest.raises(NotFound, match="expired"):
        pairing.approve(api.db, ID)


def test_only_a_few_requests_wait_and_none_is_displaced(api):
    ask(api, name="Fire\x1b[2Jfox\n")
    ask(api, name="Someone else")
    for number in range(1, pairing.MOST_PENDING):
        ask(api, f"{number:064}")
    ask(api, "f" * 64, status=429)
    assert pairing.pending(api.db)[0][:2] == (ID, "Fire [2Jfox")


def test_a_ticket_works_once_and_briefly(api, monkeypatch):
    def redeem(ticket, status):
        offer = {"ticket": ticket, "id": ID, "name": "Safari"}
        api.post("/api/pair/ticket/", offer, headers=NO_TOKEN, status=status)

    first, second = pairing.issue_ticket(api.db), pairing.issue_ticket(api.db)
    redeem("guess", 404)
    api.get("/api/tags/", headers=WITH_SECRET, status=401)
    redeem(first, 201)
    api.get("/api/tags/", headers=WITH_SECRET)
    redeem(first, 404)
    wait(monkeypatch, 61)
    redeem(second, 404)


def test_the_server_proves_that_it_is_the_paired_one_on_this_port(api):
    challenge = {"key_id": sha256(ID.encode()).hexdigest(), "nonce": "n1"}
    ask(api)
    api.post("/api/hello/", challenge, headers=NO_TOKEN, status=404)
    pairing.approve(api.db, ID)
    proof = hmac.new(ID.encode(), f"{PORT}:n1".encode(), sha256).hexdigest()
    assert api.post("/api/hello/", challenge, headers=NO_TOKEN) == {"proof": proof}
