"""Holds the routes to the OpenAPI file. `support.api` checks every answer against it."""

from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis_jsonschema import from_schema

from support.api import operations, template

STATIC = {"/", "/extension/{path}", "/openapi.yaml"}
# It downloads from the address that it is given, so it gets only bodies that it must refuse.
DOWNLOADS = ("POST", "/api/lexicons/sync/")
WRONG = st.sampled_from(
    [
        None,
        True,
        -1,
        2**63,
        1e308,
        "",
        " ",
        "\0",
        "9999-12-31T23:59:59.9999999Z",
        [],
        [[]],
        [""],
        {},
    ]
)


def test_the_file_describes_exactly_the_routes_that_exist(api):
    routes = {
        (method, template(rule)): not hasattr(api.app.view_functions[rule.endpoint], "public")
        for rule in api.app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if template(rule) not in STATIC
    }
    assert routes == {key: value.get("security") != [] for key, value in operations().items()}
    assert api.get("/openapi.yaml").startswith(b"openapi: 3.1")


def favouring_examples(schema):
    """Random text is rarely an address or a tag in use, and would stop at the first check."""
    if isinstance(schema, list):
        return list(map(favouring_examples, schema))
    if not isinstance(schema, dict):
        return schema
    rest = {key: favouring_examples(value) for key, value in schema.items() if key != "examples"}
    return {"anyOf": [{"enum": schema["examples"]}, rest]} if "examples" in schema else rest


def requests_for(method, path):
    operation = operations()[method, path]

    def parameters(place):
        chosen = [one for one in operation["parameters"] if one["in"] == place]
        values = {one["name"]: from_schema(favouring_examples(one["schema"])) for one in chosen}
        required = {one["name"]: values.pop(one["name"]) for one in chosen if one.get("required")}
        return st.fixed_dictionaries(required, optional=values)

    content = operation.get("requestBody", {}).get("content", {})
    if (method, path) == DOWNLOADS:
        bodies = st.sampled_from([{"json": {"source": 1}}, {"json": []}])
    elif "application/json" in content:
        valid = from_schema(favouring_examples(content["application/json"]["schema"]))
        bodies = st.fixed_dictionaries({"json": valid | valid.flatmap(spoiled)})
    else:
        bodies = st.fixed_dictionaries({"data": st.binary()} if content else {})
    return st.tuples(parameters("path"), parameters("query"), bodies)


def spoiled(body):
    """The body with one of its values replaced by an awkward one."""
    if not body:
        return WRONG
    return st.builds(lambda name, value: body | {name: value}, st.sampled_from(list(body)), WRONG)


@pytest.mark.parametrize(("method", "path"), operations())
def test_generated_requests_never_give_a_server_error(api, method, path):
    api.save("https://example.org/", tag_names=["python", "machine learning"], folders=[["A"]])
    api.save("https://example.org/untagged", title="Machine learning in Python")
    api.post("/api/bookmarks/bulk/", {"action": "unread", "ids": [1]})

    @settings(max_examples=20, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(requests_for(method, path))
    def check(request):
        in_path, query, body = request
        address = path.format_map({name: quote(str(value), "") for name, value in in_path.items()})
        response = api.send(method, address, query_string=query, **body)
        assert response.status_code < 500, response.text

    check()
