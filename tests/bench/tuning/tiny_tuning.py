"""Run by the Python that has PyTorch: tunes a tiny random model by the real command, and prints what TRL was given."""

import json
import sys
from pathlib import Path

import torch
from peft import PeftModel
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig, LlamaForCausalLM

from boilover.bench.tuning.trainer import TurnCreditTrainer
from boilover.cli.main import build_app

folder = Path(sys.argv[1])
torch.set_num_threads(1)
torch.manual_seed(0)
tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
# Large weights make a token depend on its context, and many stop tokens make replies differ in length.
stops = [tokenizer.eos_token_id, *range(20_000, 28_000)]
base = LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), initializer_range=0.3, eos_token_id=stops, **sizes))
base.save_pretrained(folder / "base")
tokenizer.save_pretrained(folder / "base")

rows = []
compute_loss, read_tokens = TurnCreditTrainer.compute_loss, TurnCreditTrainer._get_per_token_logps_and_entropies


def watched_loss(trainer, model, inputs, **options):
    tokens = inputs["completion_ids"][0].tolist()
    played = trainer.rollouts
    position, rollout = next((n, each) for n, each in enumerate(played) if each.tokens == tokens)
    size = trainer.args.num_generations
    group = played[position - position % size :][:size]
    transcript = rollout.environment.play().transcript
    rows.append(
        {
            "pieces": [tokenizer.decode(token) for token in tokens],
            "said": [(message.role, message.content) for message in transcript[1:]],
            "advantages": inputs["advantages"][0].tolist(),
            "mask": inputs["tool_mask"][0].tolist(),
            "sampled_logprobs": rollout.logprobs,
            "position": position % size,
            "rewards": [each.reward for each in group],
            "turn_rewards": [[step.turn_reward for step in each.steps] for each in group],
        }
    )
    return compute_loss(trainer, model, inputs, **options)


def watched_tokens(trainer, *arguments, **options):
    logprobs, *rest = read_tokens(trainer, *arguments, **options)
    rows[-1]["logprobs"] = logprobs[0].tolist()
    logprobs.register_hook(lambda gradient: rows[-1].update(gradient=gradient[0].tolist()))
    return logprobs, *rest


TurnCreditTrainer.compute_loss, TurnCreditTrainer._get_per_token_logps_and_entropies = watched_loss, watched_tokens
build_app()(["bench", "tune", "--base", str(folder / "base"), "--out", str(folder / "out"), *sys.argv[2:]])
tuned = PeftModel.from_pretrained(AutoModelForCausalLM.from_pretrained(folder / "base"), folder / "out/adapter")
probe = torch.tensor([[5, 6, 7]])
shift = (tuned(probe).logits - base(probe).logits).abs().max().item()
(folder / "seen.json").write_text(json.dumps({"rows": rows, "shift": shift}))

hurried = "--out hurried --steps 50 --minutes 1e-9 --group 2 --rounds 1 --reply-tokens 2 --scenarios scenarios.jsonl"
build_app()(["bench", "tune", "--base", str(folder / "base"), *hurried.split()])
