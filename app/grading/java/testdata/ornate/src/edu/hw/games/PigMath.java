package edu.hw.games;

import static edu.hw.numbers.BigFraction.ONE;

import edu.hw.numbers.*;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Map;

public final class PigMath {
    private static final Map<Integer, BigFraction> KNOWN = new HashMap<>();

    public static BigFraction probabilityOfRolling(int target) {
        if (target <= 0) return ONE;
        if (!KNOWN.containsKey(target)) {
            BigFraction sum = new BigFraction("0/1");
            for (int roll = 6; roll > 1; roll--) sum = sum.add(probabilityOfRolling(target - roll));
            KNOWN.put(target, sum.multiply(new BigFraction("1/6")));
        }
        return KNOWN.get(target);
    }

    public static void main(String[] args) {
        BigFraction p = probabilityOfRolling(100);
        System.out.printf("The probability in Pig of rolling at least %d on a single turn is approximately %f and exactly %s.",
            100, p.asBigDecimal(6, RoundingMode.HALF_UP), p);
    }
}
