"""Clones of a repository that holds a store, worked on with real Git."""

import os
import subprocess

from support.command import PATIENCE
from support.store import Store

WAYS = ("merge", "rebase", "cherry-pick", "stash")


class Clone:
    """`inner` is the store's folder within the repository."""

    def __init__(self, tessera, top, inner="."):
        self.tessera, self.top, self.inner = tessera, top, inner
        self.store = Store(tessera, top / inner)
        top.mkdir(parents=True, exist_ok=True)
        for name in [name for name in tessera.env if name.startswith("GIT_")]:
            del tessera.env[name]
        tessera.env.update(
            GIT_CONFIG_GLOBAL=os.devnull,
            GIT_CONFIG_NOSYSTEM="1",
            GIT_EDITOR="true",
            GIT_AUTHOR_NAME="Designer",
            GIT_AUTHOR_EMAIL="designer@example.org",
            GIT_COMMITTER_NAME="Designer",
            GIT_COMMITTER_EMAIL="designer@example.org",
        )

    def execute(self, words, status, **env):
        """What a program printed, on both streams."""
        done = subprocess.run(
            words,
            cwd=self.top,
            env={**self.tessera.env, "LC_ALL": "C.UTF-8", **env},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=PATIENCE,
        )
        said = done.stdout.decode(errors="replace")
        assert "Sanitizer" not in said and "runtime error" not in said, said
        assert status in (None, done.returncode), f"{words}: exit {done.returncode}\n{said}"
        return said

    def git(self, *words, status=0):
        return self.execute(["git", *map(str, words)], status)

    def init(self):
        self.git("init", "--initial-branch=main", "--template=")
        return self

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message=Work")

    def clone(self, top, *options, set_up=True):
        self.git("clone", "--template=", *options, self.top, top)
        other = Clone(self.tessera, top, self.inner)
        if set_up:
            other.store.run("git-setup")
        return other

    def tracked(self):
        return self.git("ls-files", "-z").split("\0")[:-1]

    def unmerged(self):
        paths = self.git("diff", "--name-only", "--diff-filter=U", "-z").split("\0")[:-1]
        return {os.path.basename(path) for path in paths}

    def take_from(self, other, way="merge", status=0):
        """Joins the other's work to this clone's, and returns what Git printed. Both may have work
        that is not committed yet, and for a stash this clone's must all be."""
        other.commit()
        self.git("fetch", other.top, "main")
        if way == "stash":
            self.git("stash", "--include-untracked")
            self.git("merge", "--ff-only", "FETCH_HEAD")
            return self.git("stash", "pop", status=status)
        self.commit()
        words = {
            "merge": ["merge", "FETCH_HEAD"],
            "rebase": ["rebase", "FETCH_HEAD"],
            "cherry-pick": ["cherry-pick", "--keep-redundant-commits", "HEAD..FETCH_HEAD"],
        }
        return self.git(*words[way], status=status)

    def follow(self, said, aim):
        """Runs the command that a message gives for an aim, as someone who pastes it would."""
        (line,) = [line for line in said.splitlines() if aim in line]
        path = f"{self.tessera.program.parent}:{os.environ['PATH']}"
        return self.execute(["sh", "-c", line.split(": ", 2)[2]], 0, PATH=path)


def two_clones(tessera, folder, pages=(), unlisted=(), inner=".", titles=(), others=()):
    """Both are set up, and have the same commit. `others` are files beside the store."""
    first = Clone(tessera, folder / "first", inner).init()
    first.store = Store(tessera, first.store.folder, pages, unlisted)
    for number, title in dict(titles).items():
        first.store.run("title", "--page", number, title)
    for name in others:
        (first.top / name).write_text(name)
    first.store.run("git-setup")
    first.commit()
    return first, first.clone(folder / "second")
