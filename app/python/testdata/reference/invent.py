def wins(pile, takes):
    winning = []
    for size in range(pile + 1):
        winning.append(any(not winning[size - take] for take in takes if take <= size))
    return winning[pile]
