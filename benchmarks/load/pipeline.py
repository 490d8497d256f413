"""Turns a second for DistilBERT in a transformers pipeline. Run by an interpreter that has PyTorch; texts on stdin."""

import json
import sys
import time

import torch
from transformers import pipeline

torch.set_num_threads(1)
texts = json.load(sys.stdin)
classify = pipeline("text-classification", "distilbert/distilbert-base-uncased-finetuned-sst-2-english", device="cpu")
classify(texts[:5], truncation=True)
started = time.perf_counter()
for text in texts:
    classify(text, truncation=True)
print(len(texts) / (time.perf_counter() - started))
