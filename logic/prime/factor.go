package prime

import (
	"math/big"
	"math/bits"
	"slices"
)

// Factorise returns the prime factors of n, smallest first, with repeats. 0 and 1 have none.
func Factorise(n uint64) []uint64 {
	const trialLimit = 1000
	var factors []uint64
	for p := uint64(2); p < trialLimit && n > 1; p++ {
		if p*p > n {
			return append(factors, n) // it has no divisor up to its square root
		}
		for ; n%p == 0; n /= p {
			factors = append(factors, p)
		}
	}
	for unsplit := []uint64{n}; n > 1 && len(unsplit) > 0; unsplit = unsplit[1:] {
		if part := unsplit[0]; new(big.Int).SetUint64(part).ProbablyPrime(0) {
			factors = append(factors, part)
		} else {
			divisor := rho(part)
			unsplit = append(unsplit, divisor, part/divisor)
		}
	}
	slices.Sort(factors)
	return factors
}

// rho returns a proper divisor of an odd composite n, by Pollard's method: the
// sequence x → x² + c repeats modulo a prime p within about √p steps, long
// before it repeats modulo n, and a gcd notices.
func rho(n uint64) uint64 {
	for c := uint64(1); ; c++ {
		// One gcd serves a batch of steps. If a batch catches every prime at once, go singly.
		for _, batch := range [...]int{64, 1} {
			slow, fast, divisor := uint64(2), uint64(2), uint64(1)
			for divisor == 1 {
				product := uint64(1)
				for range batch {
					slow = mulAddMod(slow, slow, c, n)
					fast = mulAddMod(fast, fast, c, n)
					fast = mulAddMod(fast, fast, c, n)
					product = mulAddMod(product, max(slow, fast)-min(slow, fast), 0, n)
				}
				divisor = gcd(product, n)
			}
			if divisor != n {
				return divisor
			}
		}
	}
}

// mulAddMod returns (a×b + c) mod n without overflow.
func mulAddMod(a, b, c, n uint64) uint64 {
	high, low := bits.Mul64(a, b)
	low, carry := bits.Add64(low, c, 0)
	return bits.Rem64(high+carry, low, n)
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// smallDivisor returns the least divisor above 1 of a large n, if it is small.
func smallDivisor(n *big.Int) *big.Int {
	const trialLimit = 100_000
	t := newTrial(n, nil)
	if t.divides(2) {
		return big.NewInt(2)
	}
	for i := uint64(3); i < trialLimit; i += 2 {
		if t.divides(i) {
			return new(big.Int).SetUint64(i)
		}
	}
	return nil
}

// luckyDivisor gives Pollard's method a short try on a composite not far above 2^64.
func luckyDivisor(n *big.Int) *big.Int {
	const longest, batches, batch = 160, 500, 64
	if n.BitLen() > longest {
		return nil
	}
	one, wide := big.NewInt(1), new(big.Int)
	advance := func(x *big.Int) { x.Mod(wide.Add(wide.Mul(x, x), one), n) }
	slow, fast, product, gap := big.NewInt(2), big.NewInt(2), big.NewInt(1), new(big.Int)
	for range batches {
		for range batch {
			advance(slow)
			advance(fast)
			advance(fast)
			product.Mod(wide.Mul(product, gap.Sub(slow, fast)), n)
		}
		if product.Sign() == 0 {
			return nil
		}
		if divisor := new(big.Int).GCD(nil, nil, product, n); divisor.Cmp(one) != 0 {
			return divisor
		}
	}
	return nil
}

// Divisors returns every divisor, smallest first, of the number with the given sorted prime factors.
func Divisors(factors []uint64) []uint64 {
	divisors := []uint64{1}
	newest := divisors
	for i, p := range factors {
		if i == 0 || p != factors[i-1] {
			newest = divisors
		}
		known := len(divisors)
		for _, d := range newest {
			divisors = append(divisors, d*p)
		}
		newest = divisors[known:]
	}
	slices.Sort(divisors)
	return divisors
}
