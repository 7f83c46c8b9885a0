#include <iostream>
using namespace std;

int main() {
    int cases = 0;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        // Read one case here, and find its answer.
        long long answer = 0;

        cout << "#" << number << " " << answer << "\n";
    }
    return 0;
}
