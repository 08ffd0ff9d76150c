"""The application in this process, with every answer held to the OpenAPI file."""

import re
from functools import cache

import yaml
from jsonschema import Draft202012Validator

from folktag.engine.suggester import Suggester
from folktag.store import tokens
from folktag.store.database import connect
from folktag.web.app import create_app
from folktag.web.status import OPENAPI

PORT = 7380
ORIGIN = f"http://127.0.0.1:{PORT}"


@cache
def description():
    """The OpenAPI file, with each reference replaced by what it points to."""
    document = yaml.safe_load(OPENAPI.read_text(encoding="utf-8"))

    def resolved(node):
        if isinstance(node, list):
            return list(map(resolved, node))
        if not isinstance(node, dict):
            return node
        own = {key: resolved(value) for key, value in node.items() if key != "$ref"}
        if "$ref" not in node:
            return own
        target = document
        for step in node["$ref"].split("/")[1:]:
            target = target[step]
        target = resolved(target)
        return {"allOf": [target, own]} if own else target

    return resolved(document)


@cache
def operations():
    """Each operation by (METHOD, path), with the parameters of its path added to its own."""
    return {
        (method.upper(), path): operation
        | {"parameters": item.get("parameters", []) + operation.get("parameters", [])}
        for path, item in description()["paths"].items()
        for method, operation in item.items()
        if method != "parameters"
    }


def template(rule):
    """A Flask rule's path as OpenAPI writes it."""
    return re.sub(r"<(?:[^>]*:)?(\w+)>", r"{\1}", rule.rule)


class Api:
    """Each request asserts its status (by default, any success) and gives the decoded answer.

    Other options, such as `data`, `headers` and `query_string`, go to Flask's test client.
    """

    def __init__(self, home):
        self.db = connect(home)
        self.token = tokens.create(self.db, "tests")
        self.suggester = Suggester(home)
        self.app = create_app(home, self.suggester, PORT)
        self.client = self.app.test_client()

    def close(self):
        self.suggester.close()
        self.db.close()

    def send(self, method, path, body=None, headers=None, **options):
        """The response, whatever its status. A header set to None is left out."""
        headers = {"Authorization": f"Token {self.token}"} | (headers or {})
        headers = {name: value for name, value in headers.items() if value is not None}
        if body is not None:
            options["json"] = body
        response = self.client.open(
            path, method=method, base_url=ORIGIN, headers=headers, buffered=True, **options
        )
        self._check(method, response)
        return response

    def _check(self, method, response):
        routes = self.app.url_map.bind("127.0.0.1")
        if not routes.test(response.request.path, method):
            return
        rule, _ = routes.match(response.request.path, method, return_rule=True)
        if not (operation := operations().get((method, template(rule)))):
            return
        status = str(response.status_code)
        described = operation["responses"].get(status)
        if response.status_code >= 400:
            described = described or operation["responses"]["default"]
        assert described, f"{method} {rule} is not described as answering {status}"
        if "content" not in described:
            assert not response.data
        elif schema := described["content"][response.mimetype].get("schema"):
            content = response.json if response.is_json else response.text
            Draft202012Validator(schema).validate(content)

    def call(self, method, path, body=None, status=None, **options):
        response = self.send(method, path, body, **options)
        expected = [status] if status else range(200, 300)
        assert response.status_code in expected, (response.status_code, response.data[:500])
        return response.json if response.is_json else response.data

    def get(self, path, **options):
        return self.call("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.call("POST", path, body, **options)

    def put(self, path, body=None, **options):
        return self.call("PUT", path, body, **options)

    def patch(self, path, body=None, **options):
        return self.call("PATCH", path, body, **options)

    def delete(self, path, **options):
        return self.call("DELETE", path, **options)

    def save(self, url, **fields):
        return self.post("/api/bookmarks/", {"url": url, **fields}, status=201)
