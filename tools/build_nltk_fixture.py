"""Record NLTK's scores for sampled synset pairs, so that the tests need no NLTK data.

Run: python -m tools.build_nltk_fixture
"""

import gzip
import json
from pathlib import Path

from benchmarks.published import nltk_rows

FIXTURE = Path(__file__).parents[1] / "tests" / "data" / "nltk_similarities.json.gz"

if __name__ == "__main__":
    FIXTURE.write_bytes(gzip.compress(json.dumps(list(nltk_rows(3_000))).encode(), mtime=0))
