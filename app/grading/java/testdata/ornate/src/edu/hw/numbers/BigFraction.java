package edu.hw.numbers;

import java.math.*;

/** A fraction, à la Euclid. */
public final class BigFraction {
    public static final BigFraction ZERO = new BigFraction("0/1"), ONE = new BigFraction("1/1");
    private final BigInteger top, bottom;

    private BigFraction(String[] terms) { this(new BigInteger(terms[0]), new BigInteger(terms[1])); }
    public BigFraction(String text) { this(text.split("/")); }
    public BigFraction(long top, long bottom) { this(top + "/" + bottom); }
    public BigFraction(BigFraction other) { this(other.toString()); }

    public BigFraction(BigInteger top, BigInteger bottom) {
        BigInteger divisor = gcd(top.abs(), bottom.abs());
        this.top = top.multiply(BigInteger.valueOf(bottom.signum())).divide(divisor);
        this.bottom = bottom.abs().divide(divisor);
    }

    private static BigInteger gcd(BigInteger a, BigInteger b) { return b.signum() == 0 ? a : gcd(b, a.mod(b)); }

    public BigInteger getNum() { return top; }
    public BigInteger getDen() { return bottom; }
    public BigFraction negate() { return ZERO.subtract(this); }
    public BigFraction add(BigFraction that) { return subtract(that.negate()); }
    public BigFraction divide(BigFraction that) { return multiply(new BigFraction(that.bottom, that.top)); }
    public BigFraction multiply(BigFraction that) { return new BigFraction(top.multiply(that.top), bottom.multiply(that.bottom)); }

    public BigFraction subtract(BigFraction that) {
        return new BigFraction(top.multiply(that.bottom).subtract(that.top.multiply(bottom)), bottom.multiply(that.bottom));
    }

    public BigDecimal asBigDecimal(int scale, RoundingMode mode) {
        return new BigDecimal(top).divide(new BigDecimal(bottom), scale, mode);
    }

    @Override
    public String toString() { return String.format("%s/%s", top, bottom); }
}
