"""The first release with backups wrote this one. It must keep loading: never make it again."""

from pathlib import Path

from support.backups import members_of, own_store, unmarked

FIXTURE = Path(__file__).parent / "fixtures/format-1.tessera-backup"


def test_a_backup_of_format_1_comes_back_whole(tessera):
    tessera.run("backup", "load", FIXTURE)
    members = members_of(FIXTURE)
    del members["tessera-backup.json"]
    assert unmarked(tessera.home) == members
    store = own_store(tessera)
    assert store.order()[0][0:3:2] == ["Mine", "Renamed"]
    assert store.entry("Mine")["best"]["moves"] == 1
    assert tessera.lines("wheels", "list") == ["Lunch"]
    store.run("restore", "Gone")
    assert store.order()[3][0] == "Gone"
