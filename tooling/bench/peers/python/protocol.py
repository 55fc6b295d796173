"""The contender's side of src/harness/protocol.ts. Import it first: it also reports missing modules."""

import base64
import json
import resource
import sys
import time
import warnings

input_path, setting = sys.argv[1:]

# A junction tree can outgrow any machine. This is four times what Turnwise allows itself.
MOST_BYTES = 4 * 2**30


def reply(**message):
    print(json.dumps(message), flush=True)


def report_missing(kind, error, trace):
    if issubclass(kind, ModuleNotFoundError):
        reply(missing=str(error))
    else:
        sys.__excepthook__(kind, error, trace)


sys.excepthook = report_missing
warnings.simplefilter("ignore")
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))


def read_input():
    with open(input_path, encoding="utf-8") as file:
        return json.load(file)


def packed(array):
    return base64.b64encode(array.astype("<f4").tobytes()).decode()


def serve(version, run, answer, set_up=lambda: None):
    reply(version=version)
    for line in sys.stdin:
        command, *tolerance = line.split()
        if command == "answer":
            reply(answer=answer(result))
            continue
        engine = set_up()
        reply()
        start = time.process_time()
        fresh = run(engine, *map(float, tolerance))
        reply(seconds=time.process_time() - start)
        result = fresh
