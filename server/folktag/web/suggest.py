"""Suggestions for one page. Nothing is stored."""

from flask import Blueprint, Response
from msgspec import Struct
from werkzeug.exceptions import BadRequest

from folktag.core.tags import distinct_tags
from folktag.suggest.question import RANKERS, Question
from folktag.web.context import answer, body, suggester
from folktag.web.fields import Line, Names, whole_seconds

blueprint = Blueprint("suggest", __name__)


class Page(Struct):
    url: Line
    title: Line | None = None
    description: str | None = None
    keywords: list[str] | str | None = None
    text: str | None = None
    tags: Names | None = None
    at: str | None = None
    ranker: str | None = None
    folders: bool = False


@blueprint.post("/api/suggest/")
def suggest() -> Response:
    page = body(Page)
    if page.ranker not in (None, *RANKERS):
        raise BadRequest(f"ranker must be {' or '.join(RANKERS)}, or absent.")
    keywords = page.keywords.split(",") if isinstance(page.keywords, str) else page.keywords
    question = Question(
        page.url,
        page.title or "",
        page.description or "",
        tuple(distinct_tags(keywords or ())),
        page.text or "",
        tuple(distinct_tags(page.tags or ())),
        whole_seconds(page.at, "at"),
    )
    found: dict[str, object] = {"suggestions": suggester().suggest(question, page.ranker)}
    if page.folders:
        found["folders"] = [
            {"path": folder.folder, "score": folder.score, "confident": folder.confident}
            for folder in suggester().suggest_folders(question)
        ]
    return answer(found)
