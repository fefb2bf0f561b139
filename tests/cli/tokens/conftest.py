from support.ledgers import no_other_server  # noqa: F401
