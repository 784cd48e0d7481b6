"""Win rates and tables, as the docs print them."""

from statistics import NormalDist

Z95 = NormalDist().inv_cdf(0.975)


def interval(won, n):
    """The share won of n games, with Wilson's 95% interval."""
    middle = (won + Z95**2 / (2 * n)) / (1 + Z95**2 / n)
    margin = Z95 * (won * (1 - won) / n + Z95**2 / (4 * n * n)) ** 0.5 / (1 + Z95**2 / n)
    return f"{won:.0%} ({max(0, middle - margin) * 100:.0f}–{(middle + margin) * 100:.0f})"


def show(title, head, rows):
    print(f"### {title}\n")
    for row in (head, ["---"] * len(head), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)
