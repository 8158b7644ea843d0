"""Users' typed YAML files, such as rulebooks, with each mistake reported at its line."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from auditgym.errors import InputError, brief
from auditgym.files.raw import read_text

MAX_CHARACTERS = 4 * 2**20
MAX_VALUES = 500_000
ERRORS_SHOWN = 10

ModelT = TypeVar("ModelT", bound=BaseModel)


class Settings(BaseModel):
    """Base of typed configuration: frozen, and refusing unknown names."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def load_settings(path: str | Path, model: type[ModelT]) -> ModelT:
    """A user's YAML (or JSON) file as a model."""
    text = read_text(path)
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{path}: longer than the limit of {MAX_CHARACTERS:,} characters")
    loader = yaml.CSafeLoader(text)
    try:
        root = loader.get_single_node()
        if root is None:
            raise InputError(f"{path}: the file is empty")
        _check_nodes(root, path)
        data = loader.construct_document(root)
    except InputError:
        raise
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{path}: not valid YAML: {error}") from None
    try:
        return model.model_validate(data)
    except ValidationError as error:
        faults = [
            f"{path}:{_line_of(root, fault['loc'])}: {'.'.join(map(str, fault['loc'])) or 'the file'}: "
            + ("unknown name" if fault["type"] == "extra_forbidden" else fault["msg"].removeprefix("Value error, "))
            for fault in error.errors()[:ERRORS_SHOWN]
        ]
        raise InputError("\n".join(faults)) from None


def _check_nodes(root: yaml.Node, path: str | Path) -> None:
    """Refuse a repeated key, which YAML lets overwrite the first, and aliases that multiply without end."""
    waiting, seen = [root], 0
    while waiting:
        node = waiting.pop()
        if isinstance(node, yaml.SequenceNode):
            waiting += node.value
        elif isinstance(node, yaml.MappingNode):
            names = set()
            for key, value in node.value:
                if isinstance(key, yaml.ScalarNode):
                    if key.value in names:
                        raise InputError(f"{path}:{key.start_mark.line + 1}: {brief(key.value)} is given twice")
                    names.add(key.value)
                waiting.append(value)
        seen += 1
        if seen + len(waiting) > MAX_VALUES:
            raise InputError(f"{path}: more than the limit of {MAX_VALUES:,} values, counting aliases")


def _line_of(node: yaml.Node, location: Sequence[int | str]) -> int:
    """Follow pydantic's path as far as the file has it, passing over the names of union members."""
    line = node.start_mark.line
    for name in location:
        if isinstance(node, yaml.SequenceNode) and isinstance(name, int) and name < len(node.value):
            node = node.value[name]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == str(name):
                    node, line = value, key.start_mark.line
                    break
    return int(line) + 1
