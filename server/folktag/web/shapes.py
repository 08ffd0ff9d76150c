"""Bookmarks and tags in linkding's JSON shapes, with our own fields added. Needs no Flask."""

from typing import TYPE_CHECKING

from folktag.core.bookmark import Bookmark
from folktag.core.times import to_iso

if TYPE_CHECKING:
    from folktag.store.tags import Tag


def bookmark_json(bookmark: Bookmark) -> dict[str, object]:
    return {
        "id": bookmark.id,
        "url": bookmark.url,
        "title": bookmark.title,
        "description": bookmark.description,
        "notes": bookmark.notes,
        "tag_names": bookmark.tags,
        "auto_tag_names": bookmark.auto_tags,
        "folders": bookmark.folders,
        "keyword": bookmark.keyword,
        "is_archived": bookmark.archived,
        "unread": bookmark.unread,
        "shared": bookmark.shared,
        "private": bookmark.private,
        "date_added": to_iso(bookmark.added),
        "date_modified": to_iso(bookmark.added if bookmark.modified is None else bookmark.modified),
        "web_archive_snapshot_url": None,
        "favicon_url": None,
        "preview_image_url": None,
        "website_title": None,
        "website_description": None,
    }


def tag_json(tag: "Tag") -> dict[str, object]:
    return {"id": tag.id, "name": tag.name, "count": tag.count, "date_added": to_iso(tag.added)}
