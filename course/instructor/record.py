# SPDX-License-Identifier: GPL-2.0-only
"""The record that course/grade writes; see docs/labs/records.md."""

import json
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any, Optional

VERSION = 1


@dataclass(frozen=True)
class Result:
    """One test's part of a record."""

    name: str
    result: str
    score: int
    max_score: int
    detail: str


class Record:
    """A record's bytes, which are stored unchanged, and its main keys."""

    def __init__(self, data: bytes) -> None:
        """Raise ValueError if it is no record."""
        self.data = data
        self.keys: dict[str, Any] = json.loads(data)
        try:
            if self.keys["version"] != VERSION:
                raise ValueError(f"its version is {self.keys['version']}, "
                                 f"and only {VERSION} is known here")
            self.lab: str = self.keys["lab"]
            self.status: str = self.keys["status"]
            self.message: str = self.keys["message"]
            self.score: Optional[int] = self.keys["score"]
            self.max_score: int = self.keys["max_score"]
            self.tests = [Result(test["name"], test["result"], test["score"],
                                 test["max_score"], test["detail"])
                          for test in self.keys["tests"]]
        except (KeyError, TypeError) as error:
            raise ValueError(f"it lacks a record's keys: {error}") from None
        # The first release wrote no time.
        self.time: str = self.keys.get("time", "")

    @property
    def outcome(self) -> str:
        if self.score is None:
            return "no score"
        return f"{self.score}/{self.max_score}"

    def same_as(self, other: "Record") -> bool:
        """Tell whether the two differ in nothing but their time."""
        return {**self.keys, "time": ""} == {**other.keys, "time": ""}


def error_record(lab: str, max_score: int, message: str) -> Record:
    """Return a record for work that the grader did not see, or died on."""
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    return Record(json.dumps({
        "version": VERSION, "lab": lab, "time": now, "status": "error",
        "message": message, "isolation": "", "score": None,
        "max_score": max_score, "tests": [],
    }, indent=2).encode() + b"\n")
