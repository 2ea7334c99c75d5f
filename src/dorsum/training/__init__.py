"""Networks in PyTorch, and what trains them. No other part of Dorsum imports torch."""
