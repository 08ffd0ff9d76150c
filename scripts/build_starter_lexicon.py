"""Builds the starter lexicon from the open corpora that docs/lexicons.md credits.

    python scripts/build_starter_lexicon.py FOLDER_OF_CORPORA

The corpora have section headings, categories and conference labels where a folksonomy has tags.
Most of this script, with the word lists in starter_lexicon.toml, turns the one into the other.
"""

import gzip
import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import click
import msgspec

from folktag.core.stopwords import STOP_WORDS
from folktag.core.tags import match_key
from folktag.core.urls import host_of
from folktag.core.words import word_keys
from folktag.lexicon.build import build_from_posts
from folktag.lexicon.installed import STARTER, STARTER_NAME
from folktag.lexicon.posts import Post

RULES = tomllib.loads(Path(__file__).with_name("starter_lexicon.toml").read_text(encoding="utf-8"))
USELESS = {match_key(word) + end for word in RULES["useless"].split() for end in ("", "s")}
FILLER = set(RULES["filler"].split())
RENAMED = {match_key(old): new.split() for old, new in RULES["renamed"].items()}
EVENT = re.compile(RULES["events"], re.VERBOSE)
SEPARATOR = re.compile(r"[,/&()|:]| and | or | - | \+ ")


class Link(msgspec.Struct):
    user: str
    url: str
    title: str
    description: str
    tags: list[str]
    aliases: list[str] = []


def read(folder: Path, name: str) -> list[Link]:
    with gzip.open(folder / f"{name}.jsonl.gz") as file:
        return msgspec.json.Decoder(Link).decode_lines(file.read())


def tags_in(headings: Iterable[str]) -> list[str]:
    """From "Audio & video tools (Python)" come `audio`, `video` and `python`."""
    found = []
    for heading in headings:
        whole = match_key(heading) in RENAMED
        for part in [heading] if whole else SEPARATOR.split(heading.lower()):
            words = part.replace("-", " ").split()
            while words[1:] and words[-1] in FILLER and match_key("".join(words)) not in RENAMED:
                words.pop()
            key = match_key("".join(words))
            if key in RENAMED:
                found += RENAMED[key]
            elif is_taglike(words) and key not in USELESS and not EVENT.search(key):
                found.append("-".join(words))
    return found


def is_taglike(words: list[str]) -> bool:
    return (
        0 < len(words) <= 3
        and all(re.fullmatch(r"[a-z0-9.+#]+", word) for word in words)
        and not any(word in STOP_WORDS or word in RULES["never_in_a_tag"] for word in words)
        and any(character.isalpha() for character in "".join(words))
    )


def lists_posts(links: list[Link], general_hosts: set[str]) -> list[Post]:
    """Titles are mostly bare names, so the one-line description stands in for a page's title.

    A list's links to a newspaper or a video site say nothing about that site as a whole.
    """
    return [
        Post(
            link.user,
            "" if host_of(link.url) in general_hosts else link.url,
            f"{link.title} {link.description[:200]}",
            tags_in(link.tags),
        )
        for link in links
    ]


def topics_posts(links: list[Link]) -> list[Post]:
    """Topics are written by many people. An alias is a word that means the topic."""
    posts = []
    for link in links:
        text = " ".join([link.title, *map(match_key, link.aliases), link.description])
        url = "" if link.url.startswith("https://github.com/topics/") else link.url
        posts.append(Post(f"topic {link.tags[0]}", url, text, tags_in(link.tags)))
    return posts


def talks_posts(links: list[Link]) -> list[Post]:
    """Without addresses, which would teach that YouTube is about Python."""
    posts = []
    for link in links:
        event = match_key(link.user)
        tags = [tag for tag in link.tags if match_key(tag) != event]
        posts.append(Post(link.user, "", link.title, tags_in(tags)))
    return posts


def sites_posts(links: list[Link]) -> list[Post]:
    """Each category is a source of its own: as one account, they would be damped to nothing."""
    posts = []
    for link in links:
        category = " > ".join(link.tags)
        named = RULES["categories"].get(category)
        tags = tags_in(link.tags) if named is None else named.split()
        posts.append(Post(f"category {category}", link.url, link.title, tags))
    return posts


def vocabulary(posts: list[Post], trusted: set[str], topics: set[str]) -> dict[str, str]:
    """Maps each key worth keeping to its tag. A plural and its singular become one."""
    sources: defaultdict[str, set[str]] = defaultdict(set)
    mentions: defaultdict[str, set[str]] = defaultdict(set)
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for post in posts:
        for word in word_keys(post.title):
            mentions[word].add(post.user)
        for tag in post.tags:
            sources[match_key(tag)].add(post.user)
            spellings[match_key(tag)][tag] += 1
    # Rare headings are mostly names and private labels, so several sources must agree on one.
    kept = {
        key: spellings[key].most_common(1)[0][0]
        for key in sources
        if key in trusted
        or len(sources[key]) >= 4
        or (len(sources[key]) >= 2 and key in topics)
        or (len(sources[key]) == 3 and len(mentions[key]) >= 6)
        or (key in topics and len(mentions[key]) >= 8)
    }
    for key in sorted(kept):
        plural = key[:-1] + "ies" if key.endswith("y") else key + "s"
        if len(key) > 2 and plural in kept and plural not in RULES["not_plurals"]:
            usual = max(key, plural, key=lambda form: len(sources[form]))
            kept[key] = kept[plural] = kept[usual]
    return kept


def as_tagged_by_people(posts: list[Post], tags: dict[str, str]) -> Iterator[Post]:
    """People also tag with the subjects that a title opens with, which no heading repeats."""
    subjects = {key + "s": tag for key, tag in tags.items() if len(key) > 3}
    subjects |= {key.removesuffix("s"): tag for key, tag in tags.items() if len(key) > 4} | tags
    for key in RULES["not_subjects"].split():
        subjects.pop(key, None)
    seen = Counter(word for post in posts for word in word_keys(post.title))
    repeats: Counter[tuple[str, str]] = Counter()
    for post in posts:
        words = [word for word in word_keys(post.title) if seen[word] > 1]
        own = [tags[key] for key in map(match_key, post.tags) if key in tags]
        own += [subjects[word] for word in words[:6] if word in subjects and word not in STOP_WORDS]
        # Or one long list would decide what an everyday word such as "money" means.
        repeats.update((post.user, word) for word in words)
        keys = set(map(match_key, own))
        words = [word for word in words if repeats[post.user, word] <= 3 or word in keys]
        url = "" if host_of(post.url) in RULES["silent_hosts"] else post.url
        yield Post(post.user, url, " ".join(words), list(dict.fromkeys(own)))


def starter_posts(folder: Path) -> Iterator[Post]:
    lists, topics = read(folder, "awesome-lists"), read(folder, "github-topics")
    sites = sites_posts(read(folder, "kagi-bangs"))
    # A repository is bookmarked under the very URL that a list gives, so those URLs stay.
    general_hosts = {host_of(post.url) for post in sites} - {"github.com"}
    posts = lists_posts(lists, general_hosts) + topics_posts(topics) + sites
    posts += talks_posts(read(folder, "pyvideo"))
    subjects = tags_in(link.tags[0] for link in lists) + [t for post in sites for t in post.tags]
    tags = vocabulary(
        posts,
        trusted=set(map(match_key, subjects + RULES["subjects"].split())),
        topics={match_key(link.tags[0]) for link in topics},
    )
    return as_tagged_by_people(posts, tags)


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--output", type=click.Path(dir_okay=False, path_type=Path), default=STARTER)
def main(folder: Path, output: Path) -> None:
    about, _ = build_from_posts(
        starter_posts(folder),
        output,
        name=STARTER_NAME,
        sources=RULES["sources"],
        licences=[RULES["licence"]],
    )
    click.echo(f"{about.posts:,} posts, {about.tags:,} tags, {output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
