"""`POST /submit`: audit a user's own contract, sent as JSON or as uploaded files."""

from typing import Any

import orjson
from fastapi import APIRouter, Request
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError

from auditgym.errors import InputError
from auditgym.server import offload
from procurement_env.audit.submission import MAX_DOCUMENTS, Assessment, Submission, assess

FORM = "multipart/form-data"
JSON_FIELDS = ("identified_violations", "gold_violations", "documents")
LONGEST_FIELD = 2**30  # the server's own limit on a request is met first

_FILES = {
    "type": "array",
    "items": {"type": "string", "format": "binary"},
    "description": "Text, Markdown, DOCX or PDF.",
}
_FORM_SCHEMA = {"type": "object", "properties": {"files": _FILES, "buyer": {"type": "string"}}, "required": ["files"]}


def _inlined(schema: Any, definitions: dict[str, Any]) -> Any:
    """A route that reads its own body has no place among the OpenAPI document's components for its models."""
    if isinstance(schema, list):
        return [_inlined(each, definitions) for each in schema]
    if not isinstance(schema, dict):
        return schema
    named = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else {}
    return {
        key: _inlined(value, definitions) for key, value in (named | schema).items() if key not in ("$ref", "$defs")
    }


_JSON_SCHEMA = Submission.model_json_schema()
_BODIES = {
    "application/json": {"schema": _inlined(_JSON_SCHEMA, _JSON_SCHEMA["$defs"])},
    FORM: {"schema": _FORM_SCHEMA},
}

router = APIRouter(tags=["Audit"])


@router.post("/submit", openapi_extra={"requestBody": {"required": True, "content": _BODIES}})
async def submit(request: Request) -> Assessment:
    """Give each rule a verdict on your own contract or package, and grade your findings or answer key if sent."""
    if request.headers.get("content-type", "").lower().startswith(FORM):
        fields, uploads = await _form(request)
    else:
        fields, uploads = _json(await request.body(), "the request"), []
    try:
        submission = Submission.model_validate(fields)
    except ValidationError as error:
        raise RequestValidationError(error.errors(include_input=False)) from None
    if not (uploads or submission.documents or (submission.contract_text or "").strip()):
        raise InputError("send `contract_text`, `documents`, or files as a multipart form")
    return await offload(assess, submission, uploads, request.app.state.domain.playbook)


async def _form(request: Request) -> tuple[dict[str, Any], list[tuple[str, bytes]]]:
    fields: dict[str, Any] = {}
    uploads = []
    async with request.form(max_files=MAX_DOCUMENTS, max_part_size=LONGEST_FIELD) as form:
        for name, value in form.multi_items():
            if not isinstance(value, str):
                uploads.append((value.filename or name, await value.read()))
            elif value:
                fields[name] = _json(value, f"`{name}`") if name in JSON_FIELDS else value
    return fields, uploads


def _json(text: str | bytes, what: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise InputError(f"{what} is not valid JSON: {error.msg}") from None
