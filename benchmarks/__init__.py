"""Benchmarks against peers. Each takes a folder of evaluation data."""
