"""When the report blames `sync_with_stdio(false)` for a port's failure."""

from tests.sandbox import ROOMY_LIMIT, LonePortTest

START = """#include <chrono>
#include <cstdio>
#include <iostream>
using namespace std;
int main() {
    ios::sync_with_stdio(/* 빠른 입출력 */ false);
"""
# With one buffer, it prints 1.00. With two, either the 1 or the other 0 is out of its place.
MIXED = "cout << 1; putchar('.'); cout << 0; putchar('0');"
CAUSE = "after `sync_with_stdio(false)`, `{}` and `{}` do not share a buffer"


class MixedStreamsTest(LonePortTest):
    def add_main(self, code):
        self.add_port(f"{START}{code}\n}}\n".encode("cp949"))

    def test_it_is_named_beside_the_failures_other_causes(self):
        self.add_main(f'{MIXED} freopen("absent", "r", stdin);')
        for report in self.reports("1", status=1):
            self.assertIn(f"into a comment\n    {CAUSE.format('cout', 'putchar')}", report)

    def test_it_is_named_if_only_the_shared_buffer_lets_the_program_end(self):
        self.add_main("int n; cin >> n; while (getchar() != '.') {} cout << n;")
        report = self.report("judge", "1 .", time_limit=ROOMY_LIMIT, status=1)
        self.assertRegex(report, r"\ATLE ")
        self.assertIn(CAUSE.format("cin", "getchar"), report)

    def test_the_copy_has_the_sites_flags(self):
        self.add_main(f"typeof(BOJ) one = BOJ; {MIXED}")
        self.record_judge('site = "Baekjoon"\nport = "port.cpp"')
        self.assertIn(CAUSE.format("cout", "putchar"), self.report("judge", "1", status=1))

    def test_an_input_with_no_answer_has_not_failed(self):
        self.add_main(f"int n; if (cin >> n) {{ {MIXED} }} else cout << 1;")
        self.write({"demo/samples/b.in": "5"})
        self.assertNotIn("sync_with_stdio", self.report("judge"))

    def test_it_is_not_named_without_a_copy_that_ends_differently(self):
        for code in [
            'int n; cin >> n; if (n < 0) puts("never"); cout << 2;',
            # This result changes by itself, so a copy proves nothing.
            f"{MIXED} cout << chrono::steady_clock::now().time_since_epoch().count();",
            # This copy does not compile.
            f'{MIXED}\n#define sync_with_stdio(on) static_assert(!on, "")\nsync_with_stdio(0);',
        ]:
            self.add_main(code)
            for report in self.reports("1", status=1):
                self.assertIn("WA ", report)
                self.assertNotIn("sync_with_stdio", report)
