"""Scenario files: YAML to edit, JSON lines for programs, and the JSON lines of EIBench's makers."""

import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml
from charset_normalizer import from_bytes

from boilover.bench.scenarios.eibench import from_eibench, is_eibench, to_eibench
from boilover.bench.scenarios.scenario import FORMAT, Scenario
from boilover.core.errors import BoiloverError

FileFormat = Literal["yaml", "jsonl", "eibench"]
LIBRARY = Path(__file__).parent / "library"
MOST_BYTES = 64_000_000
_DEEPEST = 20
_YAML_ENDINGS = (".yaml", ".yml")
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_scenarios(path: Path | None = None) -> list[Scenario]:
    """One file, or every scenario file in a folder; with no path, the built-in scenarios."""
    path = path or LIBRARY
    endings = (*_YAML_ENDINGS, ".jsonl", ".json")
    files = sorted(file for file in path.iterdir() if file.suffix in endings) if path.is_dir() else [path]
    scenarios: dict[str, Scenario] = {}
    for file in files:
        for place, document in _documents(file):
            scenario = _scenario(place, document)
            if scenario.id in scenarios:
                raise BoiloverError(f"{place}: two scenarios have the id {scenario.id!r}. Give each its own.")
            scenarios[scenario.id] = scenario
    if not scenarios:
        raise BoiloverError(f"{path} holds no scenarios. Make some with `boilover replay`.")
    return list(scenarios.values())


def write_scenarios(scenarios: Sequence[Scenario], path: Path, file_format: FileFormat | None = None) -> Path | None:
    """YAML if the name ends so, else JSON lines. Someone may have edited the file, so this returns where it was put."""
    file_format = file_format or ("yaml" if path.suffix.lower() in _YAML_ENDINGS else "jsonl")
    content, backup = scenario_text(scenarios, file_format).encode(), None
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_file() and path.read_bytes() not in (b"", content):
            backup = path.with_name(f"{path.name}.bak")
            shutil.copy2(path, backup)
        path.write_bytes(content)
    except OSError as error:
        raise BoiloverError(f"{path} can't be written: {error.strerror}. Pass another --out.") from None
    return backup


def scenario_text(scenarios: Sequence[Scenario], file_format: FileFormat) -> str:
    documents = [to_eibench(each) if file_format == "eibench" else _document(each) for each in scenarios]
    if file_format == "yaml":
        return yaml.dump_all(
            documents, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110, explicit_start=True
        )
    return "".join(json.dumps(document, ensure_ascii=False) + "\n" for document in documents)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        # YAML takes three more characters for line ends, and keeps them only between double quotes.
        odd_ends = any(end in value for end in "\x85\u2028\u2029")
        return super().represent_scalar(tag, value, '"' if odd_ends else "|" if "\n" in value else style)


def _document(scenario: Scenario) -> dict[str, Any]:
    document = json.loads(
        msgspec.json.encode(scenario), parse_float=lambda n: int(n[:-2]) if n[-2:] == ".0" else float(n)
    )
    return {"format": FORMAT, **document}


def _scenario(place: str, document: object) -> Scenario:
    if not isinstance(document, dict):
        raise BoiloverError(f"{place} is not a scenario: it has no named fields. See docs/scenarios.md.")
    if "messages" in document or "turns" in document:
        raise BoiloverError(f"{place} is a conversation, not a scenario. Convert the log with `boilover replay`.")
    if document.pop("format", FORMAT) != FORMAT:
        raise BoiloverError(f"{place} is not in scenario format {FORMAT}. Upgrade Boilover to read it.")
    if type(document.get("id")) is int:
        document["id"] = str(document["id"])
    try:
        scenario = msgspec.convert(from_eibench(document) if is_eibench(document) else document, Scenario)
        msgspec.json.encode(scenario)  # Refuses a lone surrogate now, not in the middle of a run.
    except (msgspec.ValidationError, UnicodeEncodeError) as error:
        name = str(document.get("id", ""))[:100]
        raise BoiloverError(f"{place}, scenario {name!r}: {error}. See docs/scenarios.md.") from None
    return scenario


def _documents(file: Path) -> Iterator[tuple[str, object]]:
    text = _text_of(file).replace("\r\n", "\n")
    is_json = text.lstrip().startswith(("{", "[")) and file.suffix.lower() not in _YAML_ENDINGS
    for place, document in _json_values(file, text) if is_json else _yaml_values(file, text):
        for each in document if isinstance(document, list) else [document]:
            if each is not None:
                yield place, each


def _text_of(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise BoiloverError(f"{file}: {error.strerror}. Give a scenario file, or a folder of them.") from None
    if len(content) > MOST_BYTES:
        raise BoiloverError(f"{file} is over {MOST_BYTES // 1_000_000} MB. Split it into a folder of files.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        guess = from_bytes(content, cp_isolation=["utf_16", "utf_32", "cp1252"]).best()
        if guess is None:
            raise BoiloverError(f"{file} is not text. Save it as UTF-8 YAML or JSON lines.") from None
        return str(guess)


def _json_values(file: Path, text: str) -> Iterator[tuple[str, object]]:
    """Values one after another, so JSON lines, an array and indented objects all read alike."""
    decoder, position, line = json.JSONDecoder(), 0, 1
    while (start := _after_space(text, position)) < len(text):
        line += text.count("\n", position, start)
        try:
            value, position = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", "too deep or too large")
            raise BoiloverError(f"{file}, line {line} is not JSON ({cause}). Mend or remove that scenario.") from None
        yield f"{file}, line {line}", value
        line += text.count("\n", start, position)


def _after_space(text: str, position: int) -> int:
    while position < len(text) and text[position].isspace():
        position += 1
    return position


def _yaml_values(file: Path, text: str) -> Iterator[tuple[str, object]]:
    try:
        _refuse_bombs(file, text)
        for number, document in enumerate(yaml.load_all(text, _LOADER), 1):
            yield f"{file}, document {number}", document
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{file}, line {mark.line + 1}" if mark else str(file)
        cause = getattr(error, "problem", None) or "it has a character or value that YAML forbids"
        raise BoiloverError(f"{place} is not YAML: {cause}. Put text that has a colon in quotes.") from None


def _refuse_bombs(file: Path, text: str) -> None:
    """Aliases can blow a small file up to gigabytes, and deep nesting overflows the C parser's stack."""
    depth = 0
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > _DEEPEST:
            raise BoiloverError(f"{file} uses a YAML alias or nests over {_DEEPEST} deep. Write each scenario out.")
