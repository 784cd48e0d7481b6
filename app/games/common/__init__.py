"""What games may use beyond the kernel's contract. It knows none of them."""
