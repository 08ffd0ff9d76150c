import asyncio

import pytest
from aiolinkding import async_get_client
from aiolinkding.errors import InvalidTokenError

from support.server import running_server


async def use(server):
    client = await async_get_client(server.url, server.token)
    marks = client.bookmarks
    first = await marks.async_create("https://example.org/1", title="One", tag_names=["a", "b"])
    second = await marks.async_create("https://example.org/2", notes="Two", unread=True)
    assert await marks.async_get_single(first["id"]) == first
    assert (await marks.async_get_all(query="!unread"))["results"] == [second]
    assert (await marks.async_get_all(limit=1, offset=1))["results"] == [first]
    assert (await marks.async_update(first["id"], tag_names=["c"]))["tag_names"] == ["c"]

    await marks.async_archive(first["id"])
    assert (await marks.async_get_archived(query="#c"))["count"] == 1
    await marks.async_unarchive(first["id"])
    await marks.async_delete(second["id"])
    assert [one["title"] for one in (await marks.async_get_all())["results"]] == ["One"]

    # Its `tags.async_create` sends no name, and fails against linkding too.
    (tag,) = (await client.tags.async_get_all(limit=5000))["results"]
    assert (await client.tags.async_get_single(tag["id"]))["name"] == "c"
    assert (await client.user.async_get_profile())["theme"] == "auto"

    stranger = await async_get_client(server.url, "wrong")
    with pytest.raises(InvalidTokenError):
        await stranger.bookmarks.async_get_all()


def test_aiolinkding_works_against_the_real_server(home):
    with running_server(home) as server:
        asyncio.run(use(server))
