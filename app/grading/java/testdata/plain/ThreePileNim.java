import java.util.Scanner;

public class ThreePileNim {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] piles = {in.nextInt(), in.nextInt(), in.nextInt()};
        while (piles[0] + piles[1] + piles[2] > 0) {
            show(piles);
            int pile = in.nextInt();
            piles[pile] -= in.nextInt();
        } // game over
    }

    static void show(int[] piles) {
        for (int pile = 0; pile < 3; pile++) {
            System.out.print(pile + ":");
            for (int i = 0; i < piles[pile]; i++) {
                System.out.print("*");
            }
            System.out.println();
        }
    }
}
