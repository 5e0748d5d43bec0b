from hypothesis import given
from hypothesis import strategies as st

from kittycorner_engine.bit_selection import BitSelector, in_chunks


@given(st.lists(st.booleans(), min_size=1, max_size=45))
def test_a_mask_picks_exactly_its_items(chosen):
    items = [(f"item {number}",) for number in range(len(chosen))]
    found = []
    BitSelector(len(items)).add(found, in_chunks(items), sum(pick << bit for bit, pick in enumerate(chosen)))
    assert sorted(found) == sorted(item for item, pick in zip(items, chosen, strict=True) if pick)
