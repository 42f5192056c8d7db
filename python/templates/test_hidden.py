"""Tests main.py on the cases in data/. Run it in the folder that holds both; it needs Pillow."""

import json
import unittest
from pathlib import Path

from main import play
from PIL import Image

LENGTHS = json.loads(Path("lengths.json").read_text())
RULES = json.loads(Path("rules.json").read_text())


def contents_of(path: str) -> object:
    with Image.open(path) as picture:
        return picture.mode, picture.size, picture.tobytes()


class HiddenCases(unittest.TestCase):
    def test_cases(self) -> None:
        for label, length in LENGTHS.items():
            with self.subTest(case=label, rule=RULES[label]):
                output = f"data/final_field_{label}.png"
                Path(output).unlink(missing_ok=True)
                self.assertEqual(play(f"data/gamefile_{label}.json"), length)
                is_same = contents_of(output) == contents_of(f"data/expected_{label}.png")
                self.assertTrue(is_same, "the picture differs from the expected one")


if __name__ == "__main__":
    unittest.main()
