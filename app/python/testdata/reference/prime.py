def is_prime(n):
    if n < 4:
        return n > 1
    if n % 2 == 0:
        return False
    for i in range(3, isqrt(n) + 1, 2):
        if n % i == 0:
            return False
    return True
