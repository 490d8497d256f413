"""The field's other benchmarks, each as a suite."""
