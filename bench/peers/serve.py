"""Lets the benchmark call a peer's functions, one JSON request and reply per line."""

import json
import sys


def serve(**functions):
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps(functions[request["call"]](**request["arguments"])), flush=True)
