"""Pairing, the server's proof of who it is, and the tokens that result."""

from typing import Annotated

from flask import Blueprint, Response, g
from msgspec import Meta, Struct

from folktag.core.times import to_iso
from folktag.store import pairing, tokens
from folktag.web.context import answer, body, db, no_content, port
from folktag.web.fields import Digest
from folktag.web.guards import public

blueprint = Blueprint("pairing", __name__, url_prefix="/api")

Short = Annotated[str, Meta(min_length=1, max_length=200)]


class Offer(Struct):
    id: Digest
    name: Short


class TicketOffer(Offer):
    ticket: Short


class Challenge(Struct):
    key_id: Digest
    nonce: Short


@blueprint.post("/pair/")
@public
def ask() -> Response:
    offer = body(Offer)
    pairing.ask(db(), offer.id, offer.name)
    return answer({"state": pairing.state(db(), offer.id)}, 202)


@blueprint.get("/pair/<string(length=64):id>/")
@public
def state(id: str) -> Response:
    return answer({"state": pairing.state(db(), id)})


@blueprint.post("/pair/ticket/")
@public
def redeem() -> Response:
    offer = body(TicketOffer)
    pairing.redeem_ticket(db(), offer.ticket, offer.id, offer.name)
    return answer({"state": "approved"}, 201)


@blueprint.post("/hello/")
@public
def hello() -> Response:
    challenge = body(Challenge)
    # With the port in the message, a server on another port can't pass the question on to us.
    return answer({"proof": tokens.prove(db(), challenge.key_id, f"{port()}:{challenge.nonce}")})


@blueprint.get("/tokens/")
def list_tokens() -> Response:
    results = [
        {
            "id": token_id,
            "name": name,
            "date_added": to_iso(added),
            "current": token_id == g.token_id,
        }
        for token_id, name, added in tokens.listing(db())
    ]
    return answer({"results": results})


@blueprint.delete("/tokens/<int:id>/")
def revoke(id: int) -> Response:
    tokens.revoke(db(), id)
    return no_content()
