import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

public class BigFraction {
    public static final BigFraction ZERO = new BigFraction(0, 1);
    public static final BigFraction ONE = new BigFraction(1, 1);
    private BigInteger num, den;

    public BigFraction(BigInteger n, BigInteger d) {
        BigInteger common = n.gcd(d);
        if (d.signum() < 0) common = common.negate();
        num = n.divide(common);
        den = d.divide(common);
    }

    public BigFraction(long n, long d) { this(BigInteger.valueOf(n), BigInteger.valueOf(d)); }
    public BigFraction(String text) { this(new BigInteger(text.split("/")[0]), new BigInteger(text.split("/")[1])); }
    public BigFraction(BigFraction other) { this(other.num, other.den); }

    public BigInteger getNum() { return num; }
    public BigInteger getDen() { return den; }
    public String toString() { return num + "/" + den; }

    public BigFraction negate() { return new BigFraction(num.negate(), den); }
    public BigFraction add(BigFraction b) { return new BigFraction(num.multiply(b.den).add(b.num.multiply(den)), den.multiply(b.den)); }
    public BigFraction subtract(BigFraction b) { return add(b.negate()); }
    public BigFraction multiply(BigFraction b) { return new BigFraction(num.multiply(b.num), den.multiply(b.den)); }
    public BigFraction divide(BigFraction b) { return new BigFraction(num.multiply(b.den), den.multiply(b.num)); }

    public BigDecimal asBigDecimal(int scale, RoundingMode mode) {
        return new BigDecimal(num).divide(new BigDecimal(den), scale, mode);
    }
}
