package dev.offshoot.core.change;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LocalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | int f(int a) { int b = a; return b; }        | int f(int x) { int y = x; return y; }
            false | void f() { g(a -> a + 1); }                  | void f() { g(b -> b + 1); }
            false | void f() { for (int i : all) g(i); }         | void f() { for (int j : all) g(j); }
            true  | int f(int a, int b) { return a - b; }        | int f(int b, int a) { return a - b; }
            true  | int f(int a) { return a; }                   | int f(int b) { return a; }
            true  | void f(int a) { this.a = a; }                | void f(int b) { this.b = b; }
            true  | void f() { { int a = 1; } g(a); }            | void f() { { int b = 1; } g(b); }
            true  | void f() { g(a); int a = 1; }                | void f() { g(b); int b = 1; }
            false | void f(R a) { g(a::run); }                   | void f(R b) { g(b::run); }
            true  | void f(R a, R b) { g(a::run); }              | void f(R b, R a) { g(a::run); }
            true  | @Get int f(int a) { return a; }              | @Get int f(int b) { return b; }
            true  | void f(int a) { a(); }                       | void f(int b) { b(); }
            """)
    void aRenamedLocalIsNoChangeAndAFieldOrMethodOfItsNameIs(boolean changed, String before, String after) {
        var comparison = new SourceComparison();
        comparison.add(
                "A.java",
                ("class A {" + before + "}").getBytes(UTF_8),
                "A.java",
                ("class A {" + after + "}").getBytes(UTF_8));

        assertThat(comparison.change().lines().containsKey("A.java")).isEqualTo(changed);
    }
}
