def chance(target):
    p = [Fraction(1)] * (target + 6)
    for t in range(target - 1, -1, -1):
        p[t] = sum(p[t + 2:t + 7]) / 6
    return p[0]
