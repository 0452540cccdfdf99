import java.math.RoundingMode;

public class PigMath {
    public static BigFraction probabilityOfRolling(int target) {
        BigFraction[] p = new BigFraction[target + 7];
        for (int t = p.length - 1; t >= 0; t--) {
            if (t >= target) {
                p[t] = BigFraction.ONE;
            } else {
                BigFraction sum = BigFraction.ZERO;
                for (int roll = 2; roll <= 6; roll++) sum = sum.add(p[t + roll]);
                p[t] = sum.divide(new BigFraction(6, 1));
            }
        }
        return p[0];
    }

    public static void main(String[] args) {
        BigFraction p = probabilityOfRolling(100);
        System.out.println("The probability in Pig of rolling at least 100 on a single turn is approximately "
            + p.asBigDecimal(6, RoundingMode.HALF_UP) + " and exactly " + p + ".");
    }
}
