"""The model that turns each message into signals."""

from boilover.scorer.model.reader import Model, load_model

__all__ = ["Model", "load_model"]
