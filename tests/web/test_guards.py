import re

import pytest

from folktag.store import tokens
from support.api import ORIGIN, PORT

WITHOUT_TOKEN = {
    "/health",
    "/api/pair/",
    "/api/pair/<string(length=64):id>/",
    "/api/pair/ticket/",
    "/api/hello/",
    "/",
    "/extension/<path:path>",
    "/openapi.yaml",
}
EXTENSIONS = [
    "chrome-extension://" + "a" * 32,
    "moz-extension://0a1b2c3d-1111-2222-3333-444455556666",
]


def routes(api):
    """Every rule, with each of its methods and a path that it matches."""
    for rule in api.app.url_map.iter_rules():
        path = re.sub(r"<[^>]+>", "1", re.sub(r"<string\(length=64\):id>", "a" * 64, rule.rule))
        assert api.app.url_map.bind("127.0.0.1").test(path, "OPTIONS")
        for method in rule.methods:
            yield rule.rule, method, path


@pytest.mark.parametrize(
    "authorization", [None, "Token", "Token wrong", "Basic {}", "{}", "Token é"]
)
def test_every_route_but_pairing_and_static_files_needs_a_token(api, authorization):
    headers = {"Authorization": authorization and authorization.format(api.token)}
    open_rules = {
        rule
        for rule, method, path in routes(api)
        for variant in (path, path.rstrip("/") or "/")
        if method != "OPTIONS" and api.send(method, variant, headers=headers).status_code != 401
    }
    assert open_rules == WITHOUT_TOKEN


@pytest.mark.parametrize(
    "host", ["site.example", f"127.0.0.1.site.example:{PORT}", "localhost.example"]
)
def test_every_route_refuses_a_foreign_host(api, host):
    for _, method, path in routes(api):
        response = api.send(method, path, headers={"Host": host})
        assert response.status_code == 400, (method, path)
        assert method == "HEAD" or "Host" in response.json["detail"]


@pytest.mark.parametrize(
    "origin",
    [
        "https://site.example",
        "null",
        "",
        "http://127.0.0.1:1",
        f"http://localhost:{PORT}",
        f"{ORIGIN}.site.example",
        "https://chrome-extension.example",
        "moz-extension://a.site.example",
    ],
)
def test_every_route_refuses_a_foreign_origin(api, origin):
    for _, method, path in routes(api):
        response = api.send(method, path, headers={"Origin": origin})
        assert response.status_code == 403, (method, path)
        assert "Access-Control-Allow-Origin" not in response.headers


def test_a_preflight_runs_no_route(api):
    for _, method, path in routes(api):
        if method == "OPTIONS":
            assert api.send(method, path, headers={"Authorization": None}).data == b""


@pytest.mark.parametrize("origin", EXTENSIONS)
def test_an_extension_without_the_host_permission_gets_through_cors(api, origin):
    asking = {
        "Origin": origin,
        "Authorization": None,
        "Access-Control-Request-Method": "PATCH",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    allowed = api.send("OPTIONS", "/api/bookmarks/1/", headers=asking).headers
    assert allowed["Access-Control-Allow-Origin"] == origin
    assert "PATCH" in allowed["Access-Control-Allow-Methods"]
    assert "authorization" in allowed["Access-Control-Allow-Headers"].lower()
    refusal = api.send("GET", "/api/tags/", headers={"Origin": origin, "Authorization": None})
    assert (refusal.status_code, refusal.headers["Access-Control-Allow-Origin"]) == (401, origin)


def test_the_served_page_and_scripts_on_localhost_are_let_in(api):
    api.get("/api/tags/", headers={"Origin": ORIGIN})
    api.get(
        "/api/tags", headers={"Host": f"localhost:{PORT}", "Authorization": f"Bearer {api.token}"}
    )


def test_a_revoked_token_stops_working_at_once(api):
    other = {"Authorization": f"Token {tokens.create(api.db, 'Firefox')}"}
    listed = api.get("/api/tokens/", headers=other)["results"]
    assert [(one["name"], one["current"]) for one in listed] == [
        ("tests", False),
        ("Firefox", True),
    ]
    api.delete(f"/api/tokens/{listed[1]['id']}/")
    api.get("/api/tags/", headers=other, status=401)


def test_served_pages_cannot_be_framed_or_run_foreign_scripts(api):
    library = api.send("GET", "/").location.removeprefix(ORIGIN)
    for path in (library, "/extension/popup/popup.html"):
        response = api.send("GET", path, headers={"Authorization": None})
        policy = response.headers["Content-Security-Policy"]
        assert (response.status_code, response.mimetype) == (200, "text/html")
        assert "frame-ancestors 'none'" in policy and "default-src 'self';" in policy
    assert api.send("GET", "/extension/common/api.js").mimetype == "text/javascript"
    assert api.send("GET", library, headers={"Host": "localhost"}).location == ORIGIN + library


@pytest.mark.parametrize(
    "path",
    ["../eslint.config.js", "%2e%2e/eslint.config.js", "common", "%00.js", "a" * 5000 + ".js"],
)
def test_only_the_extensions_own_files_are_served(api, path):
    api.get(f"/extension/{path}", status=404)
