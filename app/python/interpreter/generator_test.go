package interpreter

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// grammar says what each placeholder can become: a whole number, any number, a bool, a list, a
// tuple, a dict, a set, text, anything to loop over, or a statement. The first few choices of each are its smallest.
var grammar = map[string][]string{
	"I": cut(
		`a;b;0;1;2;3;7;-1;-5;8;17;64;True;False;(I + I);(I - I);(I * I);(I // I);(I % I);(I & I);(I | I);(I ^ I)
		(I >> 2);(I << 3);(-I);(~I);B;len(L);len(S);len(D);len(W)
		int(N);round(N);abs(I);(I ** 2);(2 ** 62 + I);math.floor(N);math.ceil(N);L.count(N);math.gcd(I, I)
		pow(I, 5, I);sum(1 for v in E if v > N);(I if B else I);(I).bit_length();round(I, -1)`),
	"N": cut(
		`x;y;I;I;0.5;0.1;-2.5;3.0;1e16;Fraction(1, 3);Fraction(-7, 2);Fraction(2);(N + N);(N - N);(N * N);(N / N)
		(N // N);(N % N);(-N);abs(N);(N ** 2);(N ** -1);float(N);Fraction(N);Fraction(I, I)
		round(N, 1);min(N, N);max(E, default=N);sum(E);L[I % 2];T[-1];D.get(N, N);(N or N);(N and N)
		math.sqrt(abs(N));divmod(N, N)[1];next(iter(E), N);(lambda v: v * N)(N);hash(N)`),
	"B": cut(
		`True;False;(a < b);(x == y);(N < N);(N == N);(N >= N);(N != N);(N < N <= N);(N in E);(N not in D);(L == L)
		(L < L);(T <= T);(S <= S);(S == S);(D == D);(not N);(B & B);(B ^ B);bool(L)
		any(v > N for v in E);all(E);isinstance(N, int);(type(N) == float);(N is None);(B is True);(W in W);(W < W)
		S.isdisjoint(E)`),
	"L": cut(
		`p;q;[1, 2, 3];[];[N, N];[N, N, N];list(E);sorted(E);sorted(E, key=abs, reverse=B);(L + L);(L * (I % 3))
		L[I:I];L[::-1];L[I::I];[v * N for v in E];[v for v in E if v != N];[*E, N];L.copy()
		[u + v for u, v in zip(E, E)];[u * v for u, v in enumerate(E)];[u - v for u in E for v in T]`),
	"T": cut(`t;t;(1, 2);(0,);(N, N);tuple(E);(T + T);T[I:];divmod(N, N)`),
	"D": cut(`d;d;{};{1: 2};{N: N, N: N};{v: N for v in E};dict(zip(E, E));(D | D);D.copy();dict.fromkeys(E, N)`),
	"S": cut(
		`s;r;{1, 9};set();{N, N};{N, N, N, N};{I, I, I, I, I, I};set(E);{v * 8 for v in E};(S | S);(S & S);(S - S)
		(S ^ S);S.union(L);S.intersection(L);S.difference(T);S.symmetric_difference(L);S.copy()
		set(range(I % 40, 0, -3))`),
	"W": cut(
		`w;"ab";"";"é b";str(N);repr(L);str(S);f"{N} {T}";f"{I:+6,d}";f"{float(N):.2f}";f"{float(N):9.3g}"
		"%5d" % N;"%s" % N;(W + W);W[I:I];W.upper();W.strip("a1");W.replace(W, W);W.join(W.split());W.center(I % 9)
		bin(I)`),
	"E": cut(
		`p;t;s;d;L;L;T;S;D;D.values();range(I % 9);range(I % 9, I % 5, -2);reversed(L);map(abs, E);filter(None, E)
		(v + N for v in E)`),
	"X": cut(
		`a = I;x = N;p = L;s = S;b = a = I;x, y = y, N;x += N;y *= N;a //= I;a ^= I;q = p;t = T;d = D;r = S;w = W
		p += list(E);q += T;p *= I % 3;p.append(N);q.extend(T);p.insert(I, N);p.sort();p.reverse();x = p.pop()
		p[I % 2] = N;p[0] += N;p[I:I] = E;del q[I:];d[N] = N;d.pop(N, 0);d.setdefault(N, N);t = d.popitem()
		d.update(D);s.add(N);s.discard(N);s |= S;r -= S;s &= S;r ^= S;s.update(L);y = s.pop();x, *q = E
		log.append(N);log.append(B);log.append(W);log.append(list(E));log.append(S);log.append({T, T, N})
		if B:>X<elif B:>X<else:>X<;for y in list(E)[:4]:>X=X<
		for x in p:>if len(p) > 6 or len(log) > 30: break=log.append(x)=X<else:>X<
		for a in range(4):>if B: continue=if B: break=X<`),
}

func cut(choices string) []string {
	return strings.Split(strings.ReplaceAll(choices, "\n\t\t", ";"), ";")
}

var placeholder = regexp.MustCompile(`\b[INBLTDSWE]\b`)

type generator struct{ *rand.Rand }

func newGenerator(seed uint64) generator { return generator{rand.New(rand.NewPCG(seed, 0))} }

func (g generator) choose(kind string, depth int) string {
	const smallest = 4
	choices := grammar[kind]
	if depth <= 0 && kind == "I" {
		choices = choices[:14]
	} else if depth <= 0 {
		choices = choices[:smallest]
	}
	return choices[g.IntN(len(choices))]
}

func (g generator) expand(template string, depth int) string {
	return placeholder.ReplaceAllStringFunc(template, func(kind string) string {
		if g.IntN(150) == 0 { // now and then use the wrong type, as a student might
			kind = []string{"I", "N", "B", "L", "T"}[g.IntN(5)]
		}
		return g.expand(g.choose(kind, depth), depth-1-g.IntN(2))
	})
}

// The grammar writes a compound statement on one line. In it, :> opens a block, < closes
// one, and = separates two lines of a block.
var blockPart = regexp.MustCompile(`:>|X<|X=|(break|continue|\(x\))=`)

func (g generator) statement(margin string, depth int) string {
	template := g.choose("X", depth)
	if !strings.Contains(template, ":>") {
		return margin + g.expand(template, 3) + "\n"
	}
	var code strings.Builder
	inner, done := margin, 0
	for _, at := range blockPart.FindAllStringIndex(template, -1) {
		line, mark := template[done:at[0]], template[at[0]:at[1]]
		done = at[1]
		switch mark {
		case ":>":
			code.WriteString(margin + g.expand(line, 2) + ":\n")
			inner = margin + "  "
		case "X<", "X=":
			code.WriteString(g.statement(inner, depth-1))
		default:
			code.WriteString(inner + g.expand(line+strings.TrimSuffix(mark, "="), 2) + "\n")
		}
	}
	return code.String()
}

func (g generator) program() string {
	code := "def f():\n  a, b, x, y, w, log = 6, -4, 1.5, Fraction(3, 4), 'a b', []\n" +
		"  p, q, t, d, s, r = [3, 0.5, True], [8, 16], (2, 1), {1: 2, 0.5: 3}, {16, 1}, set([24, 8, 1, 40, 3])\n"
	for range 1 + g.IntN(5) {
		code += g.statement("  ", 2)
	}
	return code + "  return a, b, x, y, w, log, p, q, t, d, s, r"
}
