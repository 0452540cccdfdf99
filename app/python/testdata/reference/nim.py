def take(piles):
    nim_sum = piles[0] ^ piles[1] ^ piles[2]
    for pile, size in enumerate(piles):
        if size ^ nim_sum < size:
            return pile, size - (size ^ nim_sum)
    return piles.index(max(piles)), 1
