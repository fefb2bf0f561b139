from support.command import Command
from support.paths import BUILD


def test_the_example_game_goes_on_where_its_player_stopped(store, tessera):
    game = Command(tessera.home, BUILD / "examples" / "game")
    assert game.run(store.folder, stdin="0,0R\n0,0R\nundo\n").stdout.count("Solved!") == 1
    again = game.run(store.folder, stdin="0,0R 2,0D\n3,1U 0,0R\n").stdout
    assert "Your fewest moves: 1\n" in again and again.count("Solved!") == 2
    assert [entry["best"]["moves"] for entry in store.entries()] == [1, 2, 2]
