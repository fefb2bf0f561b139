"""Makes the pictures of docs/codes.md and docs/series-app.md. Run it by name."""

from app.codes.codes_page import CodesPage


def test_a_draw(app):
    page = CodesPage(app)
    page.fill("Slots", 2)
    page.push("Draw")
    page.create(501)
    page.says("Created 501 codes")
    page.push("Draw")
    page.save_for_docs("codes-draw")


def test_a_series(app, tessera):
    shape = ("--preset", "crockford", "--pattern", "SALE-####-####", "--check-char")
    tessera.run("series", "create", "Spring Sale", *shape)
    page = CodesPage(app, dark=True)
    page.push("Series")
    page.says("^SALE-#")
    page.create(50000)
    page.says("Issued 50,000 codes")
    code = page.row(r"^ +3  (\S+)")[1]
    page.fill("Code", code.lower().replace("-", " "))
    page.push("Redeem")
    page.says("is now redeemed")
    page.save_for_docs("codes-series")


def test_batches(app, tessera):
    def series(command, *args):
        return tessera.lines("series", command, "Spring Sale", *args)

    series("create", "--preset", "crockford", "--pattern", "SALE-####-####", "--check-char")
    staff = series("issue", "--count", 40, "--batch", "Staff")
    series("issue", "--count", 20000, "--batch", "Newsletter")
    series("cancel", "--batch", "Newsletter")
    flyers = series("issue", "--count", 5000, "--batch", "Flyers", "--expires", "2030-03-31")
    for code in staff[:12] + flyers[:31]:
        series("redeem", code)
    page = CodesPage(app, motion=False)
    page.push("Series")
    page.click("Batches")
    page.says("^Staff$")
    page.save_for_docs("codes-batches")
