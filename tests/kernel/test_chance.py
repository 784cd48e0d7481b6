from collections import Counter
from itertools import permutations

from app.kernel.chance import Chance, seed_from


def test_the_stream_of_a_seed_never_changes():
    # Stored games go on from their counter, so another generator would change their future.
    chance = Chance(bytes(range(16)))
    assert [chance.below(1000) for _ in range(6)] == [208, 929, 184, 908, 838, 708]
    assert seed_from(7).hex() == "9e287f590d2dcbbf387bfb70928e621d"


def test_it_goes_on_from_its_counter():
    whole = Chance(seed_from(1))
    rolls = [whole.below(10**9) for _ in range(5)]
    assert Chance(seed_from(1), counter=3).below(10**9) == rolls[3]


def test_a_number_and_its_text_are_the_same_seed_of_128_bits():
    assert seed_from(12) == seed_from("12") != seed_from(13)
    assert len(seed_from(12)) == 16


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance = Chance(seed_from("shuffle"))
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert set(orders) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in orders.values())
