// SWEA 12733, base stations: count the houses that no station reaches.
//
// Stations A, B and C reach 1, 2 and 3 cells along their row and column, and
// nothing blocks them. So a house is covered exactly when, for a distance d of
// 1, 2 or 3, one of the four cells d steps away holds a station of reach d or more.
#include <cstdio>

const int MAX_SIDE = 1000;

// Static, because the stack can be as small as 1 MB.
static char cells[MAX_SIDE][MAX_SIDE];
static int side;

// Skips all that is not a digit: blanks, a byte-order mark, a surplus row of X.
static long long read_number() {
    int c = getchar();
    while (c != EOF && (c < '0' || c > '9')) c = getchar();
    long long number = 0;
    for (; c >= '0' && c <= '9'; c = getchar()) number = number * 10 + (c - '0');
    return number;
}

// The next letter, in upper case.
static int read_cell() {
    for (int c = getchar(); c != EOF; c = getchar()) {
        if (c >= 'A' && c <= 'Z') return c;
        if (c >= 'a' && c <= 'z') return c - 'a' + 'A';
    }
    return EOF;
}

static int reach(int row, int column) {
    if (row < 0 || row >= side || column < 0 || column >= side) return 0;
    char cell = cells[row][column];
    return cell >= 'A' && cell <= 'C' ? cell - 'A' + 1 : 0;
}

static bool is_covered(int row, int column) {
    for (int d = 1; d <= 3; d++) {
        if (reach(row - d, column) >= d || reach(row + d, column) >= d) return true;
        if (reach(row, column - d) >= d || reach(row, column + d) >= d) return true;
    }
    return false;
}

int main() {
    long long cases = read_number();
    for (long long number = 1; number <= cases; number++) {
        long long given = read_number();
        if (given < 1 || given > MAX_SIDE) return 1;
        side = static_cast<int>(given);
        for (int row = 0; row < side; row++)
            for (int column = 0; column < side; column++) {
                int cell = read_cell();
                if (cell == EOF) return 1;
                cells[row][column] = static_cast<char>(cell);
            }

        int uncovered = 0;
        for (int row = 0; row < side; row++)
            for (int column = 0; column < side; column++)
                if (cells[row][column] == 'H' && !is_covered(row, column)) uncovered++;
        printf("#%lld %d\n", number, uncovered);
    }
    return 0;
}
