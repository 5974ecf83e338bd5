"""Runs Presidio's analyzer over a folder: presidio.py FOLDER REPORT. Offsets in the report count bytes."""
import json
import sys
from importlib.metadata import version
from pathlib import Path

# The kinds that the corpora label. Names and places would only count against it.
ENTITIES = ["CREDIT_CARD", "EMAIL_ADDRESS", "IBAN_CODE", "IP_ADDRESS", "PHONE_NUMBER", "US_SSN"]
# Its default of 0 reports any nine digits as a Social Security number.
THRESHOLD = 0.4


def findings_in(analyzer, path: Path) -> list[dict]:
    text = path.read_bytes().decode()
    return [
        {
            "path": str(path),
            "line": text.count("\n", 0, result.start) + 1,
            "start": len(text[: result.start].encode()),
            "end": len(text[: result.end].encode()),
        }
        for result in analyzer.analyze(text, language="en", entities=ENTITIES, score_threshold=THRESHOLD)
    ]


def main(folder: str, report: str) -> None:
    from presidio_analyzer import AnalyzerEngine

    analyzer = AnalyzerEngine()
    paths = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    Path(report).write_text(json.dumps([finding for path in paths for finding in findings_in(analyzer, path)]))


if sys.argv[1:] == ["--version"]:
    print(version("presidio-analyzer"))
else:
    main(*sys.argv[1:])
