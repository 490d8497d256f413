"""DistilBERT in a transformers pipeline. For each line of input, a JSON list of texts, it prints the seconds taken."""

import json
import sys
import time

import torch
from transformers import pipeline

torch.set_num_threads(1)
classify = pipeline("text-classification", "distilbert/distilbert-base-uncased-finetuned-sst-2-english", device="cpu")
for line in sys.stdin:
    started = time.perf_counter()
    for text in json.loads(line):
        classify(text, truncation=True)
    print(time.perf_counter() - started, flush=True)
