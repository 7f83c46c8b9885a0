// Speed baseline: the usual way to read integers with cin.
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    long long count, value, sum = 0;
    for (std::cin >> count; count > 0 && std::cin >> value; count--) sum += value;
    std::cout << sum << '\n';
}
