package edu.hw.games;

class Pile {
    final int number;
    int size;

    Pile(int number, int size) {
        this.number = number;
        this.size = size;
    }

    @Override
    public String toString() {
        return number + ":" + new String(new char[size]).replace('\0', '*');
    }
}
