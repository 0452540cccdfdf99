/* Nim, by Zoé Müller. It keeps its state in static fields, and ends with System.exit. */
package edu.hw.games;

import java.io.PrintWriter;
import java.util.*;

class ThreePileNim {
    static final Scanner IN = new Scanner(System.in);
    static final List<Pile> PILES = new ArrayList<>();

    public static void main(String... args) {
        PrintWriter out = new PrintWriter(System.out);
        while (PILES.size() < 3) PILES.add(new Pile(PILES.size(), IN.nextInt()));
        do {
            PILES.forEach(out::println);
            PILES.get(IN.nextInt()).size -= IN.nextInt();
        } while (PILES.stream().anyMatch(pile -> pile.size > 0));
        out.close();
        System.exit(0);
    }
}
