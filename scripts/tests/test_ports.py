"""A crate's C++ port, in both scripts."""

import os
import re
import sys
from unittest import TestCase, mock

from project.console import Failure
from project.cpp_source import freopen_lines, risky_words_in, unsynced_pairs, without_comments
from project.ports import WARNINGS
from project.sites import BAEKJOON, SWEA
from project.toolchain import ROOT, Skipped, compile_cpp, find_cxx
from tests.sandbox import HIDE_GXX, MAIN, PORT, SandboxTest, printing

FILE_PORT = """#include <cstdio>
int main() { int n = 0; if (freopen("input.txt", "r", stdin)) scanf("%d", &n); printf("%d", n); }
"""
CLOCK_PORT = """#include <chrono>
#include <iostream>
int main() { std::cout << std::chrono::steady_clock::now().time_since_epoch().count(); }
"""
LONG_PORT = """#include <stdio.h>
int main() { long long n; scanf("%lld", &n); printf("%lld %.1Lf", 2 * n, 0.5L); }
"""
# `typeof` is GNU's.
BAEKJOON_PORT = """#include <cstdio>
#if defined(ONLINE_JUDGE) && defined(BOJ)
int main() { typeof(1) n = __cplusplus == 201402L; printf("%d", n); }
#else
int main() { puts("at home"); }
#endif
"""
CHARACTERS = r"""'a' '\'' '\\' '\x27' '\047' L'\u00e9' U'\U0001F600' 'ab' '//'""".split()


class PortTest(SandboxTest):
    def test_a_port_is_checked_like_the_rust(self):
        self.require_cxx()
        self.add_port()
        self.assertRegex(self.script("bundle").out, r"demo\.cpp .* submit to SWEA 7 as C\+\+14")
        self.add_port(PORT.replace("1", "2"), "port.cc")
        self.assertIn("demo.cpp: 0/1 samples passed", self.script("bundle", "7", status=1).err)
        self.assertEqual([path.name for path in self.submissions.iterdir()], ["demo.rs"])
        report = self.script("judge", status=1).out
        self.assertRegex(report, r"\AAC .*a\.in\nWA .*a\.in  \(port port\.cc\)\n")

    def test_a_ports_failure_gets_its_cause_though_the_rust_has_failed_too(self):
        self.require_cxx()
        self.add_port(PORT.replace("1", "1.0"))
        self.write({"demo/src/main.rs": printing("2")})
        for script in ("judge", "bundle"):
            result = self.script(script, status=1)
            self.assertRegex(
                result.out + result.err, r"\(port port\.cpp\)\n(    .*\n)+.*`tolerance`"
            )

    def test_a_port_that_changes_between_runs_is_not_told_of_rusts_types(self):
        self.require_cxx()
        self.add_port(CLOCK_PORT)
        self.assertIn("the result changes from run to run\n", self.script("judge", status=1).out)

    def test_a_compile_error_names_the_users_own_file(self):
        self.require_cxx()
        self.add_port("\nint main() { absent(); }")
        for script in ("judge", "bundle"):
            message = self.script(script, status=1).err
            self.assertIn("\nport.cpp:2:", message)
            self.assertNotIn("Main.cpp", message)

    def test_warnings_come_once_in_both_commands_whatever_the_verdict(self):
        self.require_cxx()
        for output, status in [("1", 0), ("2", 1)]:
            self.add_port(PORT.replace("1", output) + "int f(int n) { return n & 1 == 0; }")
            for script in ("judge", "bundle"):
                report = self.script(script, status=status).err
                self.assertEqual(len(re.findall(r"(?m)^port\.cpp:3:.*parentheses", report)), 1)
                self.assertNotIn("Main.cpp", report)

    def test_signed_comparisons_and_unused_things_get_no_warning(self):
        self.require_cxx()
        habits = 'static bool f(int a, unsigned b) { int c; scanf("%d", &a); return a < b; }'
        self.add_port(PORT + habits)
        self.assertEqual(self.script("bundle").err, "")

    def test_a_statement_with_no_effect_gets_a_warning_and_a_useful_comma_none(self):
        self.require_cxx()
        start = f"#include <iostream>\nusing std::cin;\n{PORT}"
        for statement in ("cin >> a, b;", "a == 0;"):
            self.add_port(f"{start}void f(int &a, int &b) {{ {statement} }}")
            self.assertRegex(self.script("bundle").err, r"port\.cpp:5:.*warning: .*no effect")
        right = "cin.tie(0), cin >> a; a++, b--; (void)b; a && (b = 1); cin.get();"
        self.add_port(f"{start}void f(int &a, int &b) {{ {right} }}")
        self.assertEqual(self.script("bundle").err, "")

    def test_a_pragma_gets_only_our_own_warning_and_a_variable_length_array_none(self):
        self.require_cxx()
        array = "int f(int n) { int a[n]; return sizeof a; }"
        self.add_port(f"#pragma warning(disable : 4996)\n{PORT}{array}")
        warning = "warning: SWEA may reject port.cpp, which has #pragma\n"
        for script in ("judge", "bundle"):
            self.assertEqual(self.script(script).err, warning)
        # g++ never warns of the array, but clang does unless it gets this flag.
        self.assertIn("-Wno-vla", WARNINGS)

    def test_a_utf16_file_gets_one_line(self):
        for encoding in ("utf-16-le", "utf-16-be"):
            self.add_port(f"\ufeff#pragma once\n{PORT}".encode(encoding))
            for script in ("judge", "bundle"):
                message = self.script(script, status=1).err
                self.assertRegex(message, r"\Aerror: .*port\.cpp is UTF-16; save it as UTF-8\n\Z")

    def test_a_failed_assert_names_the_users_own_file(self):
        self.require_cxx()
        self.add_port("#include <cassert>\nint main() { assert(1 > 2); }")
        for script in ("judge", "bundle"):
            result = self.script(script, status=1)
            self.assertRegex(result.out + result.err, r"RE .*\n(    .*\n)+.*port\.cpp\D+2")
            self.assertNotIn("Main.cpp", result.out + result.err)

    def test_the_rusts_passes_are_not_counted_if_its_port_does_not_compile(self):
        self.require_cxx()
        self.add_port("int main() { absent(); }")
        self.assertRegex(self.script("judge", status=1).out, r"\AAC .*\n\Z")

    def test_a_port_may_use_m_pi_with_or_without_its_own_define(self):
        self.require_cxx()
        for start in ("", "#define _USE_MATH_DEFINES\n"):
            for header in ("cmath", "math.h"):
                self.add_port(f"{start}#include <{header}>\n{PORT}double pi = M_PI;")
                self.assertEqual(self.script("bundle").err, "")

    def test_cs_own_header_reads_and_prints_the_long_types(self):
        self.require_cxx()
        self.add_port(LONG_PORT)
        self.write({"demo/samples/a.in": "3000000000", "demo/samples/a.out": "6000000000 0.5"})
        self.write({MAIN: printing("6000000000 0.5")})
        self.assertEqual(self.script("bundle").err, "")

    def test_stdout_prints_the_rust_and_ends_by_naming_the_file_to_paste(self):
        self.add_port()
        result = self.script("bundle", "demo", "--stdout")
        self.assertEqual(result.stdout, (self.submissions / "demo.rs").read_bytes())
        self.assertRegex(result.err, r"the file to paste is .*demo\.cpp\n\Z")

    def test_a_forgotten_freopen_fails_here_too(self):
        self.require_cxx()
        self.add_port(FILE_PORT)
        self.write({"demo/input.txt": "1", "demo/samples/input.txt": "1"})
        self.write({"demo/samples/a.in": "1"})
        cause = r"read none of its input\n    port\.cpp:2: int main.*freopen.*\n.*into a comment\n"
        report = self.script("judge", status=1).out
        self.assertIn("expected '1', got '0'", report)
        self.assertRegex(report, cause)
        self.assertRegex(self.script("bundle", status=1).err, cause)
        warning = self.script("bundle", "demo", "--skip-samples").err
        self.assertEqual(warning, "warning: SWEA may reject port.cpp, which has freopen\n")
        self.assertEqual((self.submissions / "demo.cpp").read_text(), FILE_PORT)

    def test_only_baekjoon_compiles_a_port_with_its_dialect_and_macros(self):
        self.require_cxx()
        self.add_port(BAEKJOON_PORT)
        self.assertIn("got 'at home'", self.script("judge", status=1).out)
        self.record_judge('site = "Baekjoon"\nport = "port.cpp"')
        for script in ("judge", "bundle"):
            self.script(script)

    def test_another_language_is_refused_by_name(self):
        self.add_port("print(1)", "port.py")
        for script in ("judge", "bundle"):
            self.assertIn("port.py is not C++", self.script(script, status=1).err)

    def test_a_compiler_that_is_absent_or_broken_is_no_fault_of_the_port(self):
        self.add_port()
        compilers = {"absent": "correct CXX", sys.executable: "an empty program"}
        if os.name == "posix":
            # It succeeds, but makes nothing.
            compilers["true"] = "an empty program"
        for compiler, cause in compilers.items():
            for script in ("judge", "bundle"):
                result = self.script(script, env={"CXX": compiler, "CI": ""}, status=1)
                self.assertIn(cause, result.err)
            self.assertFalse((self.submissions / "demo.cpp").exists())

    def test_without_a_compiler_both_scripts_say_that_they_skipped(self):
        self.add_port()
        env = {**self.at_startup(HIDE_GXX), "CXX": "", "CI": ""}
        for script in ("judge", "bundle"):
            self.assertIn("SKIPPED (g++ was not found", self.script(script, env=env).out)
        self.assertTrue((self.submissions / "demo.cpp").exists())


class RuleTest(TestCase):
    def test_ci_does_not_skip(self):
        with mock.patch.dict(os.environ, PATH="", CXX="", CI="true"):
            with self.assertRaises(Failure) as raised:
                find_cxx()
        self.assertNotIsInstance(raised.exception, Skipped)

    def test_only_windows_links_a_port_statically_and_asks_for_gnus_library(self):
        for platform in ("win32", "linux", "darwin"):
            tools = {"find_cxx": mock.Mock(), "compile_alone": mock.Mock()}
            with mock.patch.multiple(
                "project.toolchain", sys=mock.Mock(platform=platform), **tools
            ):
                compile_cpp(b"", ROOT)
            command = tools["compile_alone"].call_args.args[0]
            for flag in ("-static", "-D_GNU_SOURCE"):
                self.assertEqual(flag in command, platform == "win32")

    def test_risky_words_count_in_comments_and_inside_names(self):
        source = "# pragma once\n#include <vector>\n// System 호출\nfread(); execute(); fread();"
        words = risky_words_in(source.encode("cp949"), SWEA)
        self.assertEqual(words, ["# pragma", "System", "fread", "execute"])
        self.assertEqual(risky_words_in(source.encode(), BAEKJOON), [])

    def test_freopen_counts_only_outside_comments(self):
        for source, words in [
            ('//freopen("input.txt", "r", stdin);', []),
            ("/* 아래의 freopen 함수는\r\n freopen */ // fopen", ["fopen"]),
            ("/* a */ freopen(); /* b */", ["freopen"]),
            ("// a\nfreopen();", ["freopen"]),
            ('puts("freopen");', ["freopen"]),
            ('puts("\\"//"); freopen();', ["freopen"]),
            ("""putchar('"'); freopen("a", "r", stdin);""", ["freopen"]),
        ]:
            self.assertEqual(risky_words_in(source.encode("cp949"), SWEA), words, source)

    def test_only_a_live_freopen_gets_its_line_named(self):
        source = '// freopen\r\n/* 입력\r\nfreopen */ puts("freopen");\r\nfreopen(a, b, stdin);'
        self.assertEqual(freopen_lines(source.encode("cp949")), [4])

    def test_only_a_stream_and_a_function_of_one_direction_are_mixed(self):
        for code, pairs in [
            ("cout << 1; printf(a);", [("cout", "printf")]),
            ("std::cout.put(a); std::puts (a);", [("cout", "puts")]),
            ("cout << 1; putchar(a);", [("cout", "putchar")]),
            ("getline(cin, a); scanf(a);", [("cin", "scanf")]),
            ("cin >> a; getchar();", [("cin", "getchar")]),
            ("cin >> a; fgets(a, 9, stdin);", [("cin", "fgets")]),
            ("cin>>a; cout<<a; scanf(a); puts(a);", [("cout", "puts"), ("cin", "scanf")]),
            ("cin >> a; printf(a);", []),
            ("scanf(a); cout << a;", []),
            ("cin.tie(0), cout.tie(0); cin.tie(&cout); scanf(a); printf(a);", []),
            ("using std::cin, std::cout; scanf(a); printf(a);", []),
            ("cin >> a; cout << a; sscanf(a); sprintf(a); fprintf(stderr, a); int puts;", []),
            ('cout << "printf(a)"; /* 출력 puts(a) */ // printf(a)', []),
        ]:
            for setting in ("false", " 0 ", "NULL"):
                source = f"ios_base::sync_with_stdio({setting}); {code}".encode("cp949")
                self.assertEqual(unsynced_pairs(source), pairs, code)
        for start in ("", "ios::sync_with_stdio(true);", "// ios::sync_with_stdio(false);"):
            self.assertEqual(unsynced_pairs(f"{start}\ncout << 1; printf(a);".encode()), [])

    def test_what_is_a_comment(self):
        for source, is_comment in [
            ("a; // 답", True),
            ("/* a\r\n답 */", True),
            ("// a \\\r\n답", True),
            ('a("\\\\", \'"\'); // 답 "', True),
            ('a = 1\'000 + R"x(")x"; // 답', True),
            ('"// 답"', False),
            ('"\\"/* 답 */"', False),
            ('"a\\\r\n// 답"', False),
            ("'답'", False),
            ("a = 1'000; // it's 답", True),
            ("a = 0xF'F + u8'a' + 1.5'0; // it's 답", True),
            *((f'''{{{one},'"'}}; "// 답"''', False) for one in CHARACTERS),
            *((f'''{{{one},'"'}}; // 답 "''', True) for one in CHARACTERS),
            ('R"(\n// 답\n)"', False),
            ('u8R"x()"\n/* 답 */)x"', False),
            ("// a\r답", False),
            ("// a \\\n/*\n답 /* */", False),
            ("/* a */ 답 /* b */", False),
        ]:
            self.assertEqual(without_comments(source.encode("cp949")).isascii(), is_comment, source)

    def test_our_port_has_no_risky_word_even_in_a_comment(self):
        source = (ROOT / "coverage/swea.cpp").read_text("utf-8").lower()
        for pattern in SWEA.risky_words:
            self.assertNotRegex(source, pattern)
