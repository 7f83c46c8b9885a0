// SWEA 12733, base stations: count the houses that no station reaches.
//
// Stations A, B and C reach 1, 2 and 3 cells along their row and column, and
// nothing blocks them. Reading counts the houses and lists the stations. Then
// each station crosses off the houses in its reach, so none is taken off twice.
#include <cstdio>

const int MAX_SIDE = 1000;

struct Station {
    int row, column, reach;
};

// Static, because the stack can be as small as 1 MB.
static Station stations[MAX_SIDE * MAX_SIDE];
static bool is_uncovered[MAX_SIDE][MAX_SIDE];

// Skips all that is not a digit: blanks, a byte-order mark, a surplus row of X.
static long long read_number() {
    int c = getchar();
    while (c != EOF && (c < '0' || c > '9')) c = getchar();
    long long number = 0;
    for (; c >= '0' && c <= '9'; c = getchar()) number = number * 10 + (c - '0');
    return number;
}

// The next letter in lower case, or EOF, which setting the case bit leaves as it is.
static int read_cell() {
    for (;;) {
        int letter = getchar() | 0x20;
        if ((letter >= 'a' && letter <= 'z') || letter == EOF) return letter;
    }
}

// Returns 1 if this covers a house for the first time.
static int cover(int row, int column, int side) {
    if (row < 0 || row >= side || column < 0 || column >= side) return 0;
    bool was_uncovered = is_uncovered[row][column];
    is_uncovered[row][column] = false;
    return was_uncovered;
}

int main() {
    long long cases = read_number();
    for (long long number = 1; number <= cases; number++) {
        long long given = read_number();
        if (given < 1 || given > MAX_SIDE) return 1;
        int side = static_cast<int>(given), uncovered = 0, station_count = 0;
        for (int row = 0; row < side; row++)
            for (int column = 0; column < side; column++) {
                int cell = read_cell();
                is_uncovered[row][column] = cell == 'h';
                uncovered += cell == 'h';
                if (cell > 'c') continue;
                if (cell == EOF) return 1;
                stations[station_count++] = {row, column, cell - 'a' + 1};
            }

        for (int i = 0; i < station_count; i++) {
            int row = stations[i].row, column = stations[i].column;
            for (int d = 1; d <= stations[i].reach; d++) {
                uncovered -= cover(row - d, column, side) + cover(row + d, column, side);
                uncovered -= cover(row, column - d, side) + cover(row, column + d, side);
            }
        }
        printf("#%lld %d\n", number, uncovered);
    }
    return 0;
}
