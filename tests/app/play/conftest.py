from app.windowed_store import store  # noqa: F401
