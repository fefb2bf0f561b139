"""Packs of levels, made and read without Tessera's help."""

import json
import zipfile

from support.backups import members_of, own_store, zip_of
from support.level_files import level

MARKER = "tessera-pack.json"


def content_of(given):
    return level(given) if isinstance(given, str) else given


def member_name(content):
    return f"{content['info']['uuid']}.level"


def pack_members(pages, made=1, whole=True):
    """`pages` maps each title to its levels, or is a list of such pairs. A level is its content, or
    just a name."""
    pairs = pages.items() if isinstance(pages, dict) else pages
    pairs = [(title, [content_of(each) for each in page]) for title, page in pairs]
    order = {
        "format": 1,
        "levels": [[member_name(each) for each in page] for _, page in pairs],
        "page-info": {str(n): {"title": title} for n, (title, _) in enumerate(pairs, 1) if title},
    }
    members = {MARKER: {"format": 1, "made": made, "whole": whole}, "sequence.json": order}
    members.update({f"levels/{member_name(each)}": each for _, page in pairs for each in page})
    return {name: json.dumps(content) for name, content in members.items()}


def write_pack(path, pages, **marker):
    return zip_of(path, pack_members(pages, **marker))


def read_pack(path):
    """Each page's title, and the names of its levels."""
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
    members = {name: json.loads(content) for name, content in members_of(path).items()}
    order = members["sequence.json"]
    return [
        (
            order.get("page-info", {}).get(str(n), {}).get("title", ""),
            [members[f"levels/{name}"]["info"]["name"] for name in page],
        )
        for n, page in enumerate(order["levels"], 1)
    ]


def seeded(tessera):
    """The user's own store, with the starter levels in it."""
    tessera.run("levels", "list", "--page", 1)
    return own_store(tessera)


def titled(store):
    """As `read_pack`, of a store."""
    listing = store.listing()
    names = [[entry["name"] for entry in page] for page in listing["pages"]]
    return list(zip(listing["titles"], names, strict=True))


def messages(report, *outcomes):
    return [item["message"] for item in report["items"] if item["outcome"] in outcomes]
