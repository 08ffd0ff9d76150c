import pytest
from hypothesis import given
from hypothesis import strategies as st

from folktag.core.urls import host_of, url_key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("https://a.example", "https://a.example/"),
        ("https://A.Example:443/x", "https://a.example/x"),
        ("http://a.example:80?b=1", "http://a.example/?b=1"),
        ("https://a.example/x?utm_source=mail&id=7&fbclid=1#top", "https://a.example/x?id=7#top"),
        ("https://a.example/x?utm_medium=rss", "https://a.example/x"),
    ],
)
def test_same_page(one, other):
    assert url_key(one) == url_key(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("http://a.example/", "https://a.example/"),
        ("https://www.a.example/", "https://a.example/"),
        ("https://a.example/x", "https://a.example/x/"),
        ("https://a.example/X", "https://a.example/x"),
        ("https://a.example/#one", "https://a.example/#two"),
        ("https://a.example/?a=1&b=2", "https://a.example/?b=2&a=1"),
        ("https://a.example:80/", "https://a.example/"),
        ("https://a.example/?gclid_help=1", "https://a.example/"),
        ("https://Ann@a.example/", "https://ann@a.example/"),
    ],
)
def test_different_pages(one, other):
    assert url_key(one) != url_key(other)


@given(st.lists(st.sampled_from(["a", "B", "/", "?", "&", "#", "=", "utm_x", "@"])))
def test_a_key_is_its_own_key(pieces):
    key = url_key("https://" + "".join(pieces))
    assert url_key(key) == key


def test_host_has_no_login_port_or_www():
    assert host_of("https://me:pw@WWW.Site.example:8443/a") == "site.example"
    assert host_of("http://[::1]/") == "[::1]"
    assert host_of("javascript:alert(1)") == ""
