"""The service's OpenAPI file, as a judge of its answers."""

import functools
import json
import re

from support.paths import ROOT

FILE = ROOT / "server/openapi.json"
DOCUMENT = json.loads(FILE.read_text())


def plain(part):
    """A part of the file with its references filled in, and `nullable` as JSON Schema has it."""
    if isinstance(part, list):
        return [plain(each) for each in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return plain(functools.reduce(dict.get, part["$ref"].split("/")[1:], DOCUMENT))
    result = {key: plain(value) for key, value in part.items()}
    if result.pop("nullable", False):
        result["type"] = [result["type"], "null"]
    return result


# Each operation by its id, with its method and path.
OPERATIONS = {
    operation["operationId"]: {**operation, "method": method.upper(), "path": path}
    for path, methods in plain(DOCUMENT["paths"]).items()
    for method, operation in methods.items()
}


def validate(value, schema):
    import jsonschema  # only the service's tests need it

    jsonschema.Draft4Validator(schema).validate(value)


def schema_of(part):
    """That of a response or of a request's body."""
    return part["content"]["application/json"]["schema"]


def find(path):
    for operation in OPERATIONS.values():
        if re.fullmatch(operation["path"].replace("{name}", "[^/]*"), path.partition("?")[0]):
            return operation
    return None


def check_headers(response, headers):
    for name, header in response.get("headers", {}).items():
        assert name in headers, f"no {name}"
        is_number = header["schema"]["type"] == "integer"
        validate(int(headers[name]) if is_number else headers[name], header["schema"])


def check(method, path, answer):
    """Fails unless the file allows this answer. The site's files are not its business."""
    operation = find(path)
    assert answer.headers["X-Content-Type-Options"] == "nosniff"
    assert not [name for name in answer.headers if name.lower().startswith("access-control")]
    if not operation and not path.startswith("/v1/"):
        return
    assert answer.headers["Content-Type"] == "application/json"
    assert answer.headers["Cache-Control"] == "no-store"
    if operation and operation["method"] == method.replace("HEAD", "GET"):
        assert str(answer.status) in operation["responses"], f"undocumented: {answer}"
        response = operation["responses"][str(answer.status)]
        check_headers(response, answer.headers)
        schema = schema_of(response)
    else:
        assert answer.status == (405 if operation else 404)
        schema = plain(DOCUMENT["components"]["schemas"]["Error"])
    if method != "HEAD":
        validate(answer.json, schema)
