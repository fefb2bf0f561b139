"""The picture of a finished page in docs/play.md."""

from app import board_driver as driver


def test_page_complete(app, tessera):
    for number in range(2, 17):
        solution = tessera.json("solve", number)["solution"]
        tessera.run("play", number, "--moves", solution)
    window = app("--page", "levels", motion=False)
    window.click("Play")
    window.find("Board")
    driver.play_moves(window, tessera.json("solve", 1)["solution"])
    window.find("Page 1 Complete!")
    window.save_for_docs("page-complete")
