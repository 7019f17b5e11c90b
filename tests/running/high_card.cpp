// A solution to High Card. The tests change a line of it to give it a bug.
#include <algorithm>
#include <cstdio>
#include <random>

int main() {
    int deck[54], totals[4] = {};
    const char *names[] = {"Ann", "Bob", "Cy", "Dee"};
    for (int i = 0; i < 54; i++) deck[i] = i;
    // Each run adds a byte to a file, so the games differ and yet are the same in every test.
    FILE *runs = fopen("runs", "a");
    fputc('.', runs);
    std::shuffle(deck, deck + 54, std::mt19937(ftell(runs)));
    for (int round = 0; round < 13; round++) {
        int *cards = deck + 4 * round, winner = 0, points = 0;
        for (int seat = 0; seat < 4; seat++) {
            int card = cards[seat], value = card < 52 ? card / 4 + 1 : 20;
            printf("%s plays %d%c\n", names[seat], value, card < 52 ? "ABCD"[card % 4] : "QK"[card % 2]);
            points += value;
            if (card > cards[winner]) winner = seat;
        }
        totals[winner] += points;
        printf("%s takes %d\n", names[winner], points);
    }
    for (int seat = 0; seat < 4; seat++) printf("%s: %d\n", names[seat], totals[seat]);
}
