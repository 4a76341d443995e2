package demo;

import java.util.stream.*;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

class JupiterTests extends JupiterBase {
    @BeforeAll static void setUpClass() { Calc.prepare(); }
    @Test void negative() { Calc.sign(-1); }
    @Test void red() { Assertions.fail("on purpose"); }
    @Test @Disabled void disabled() {}
    @ParameterizedTest @ValueSource(ints = {1, -1}) void rows(int n) { Calc.sign(n); }
    @TestFactory Stream<DynamicTest> dynamic() { return Stream.of(DynamicTest.dynamicTest("one", () -> Calc.sign(-1))); }

    @Nested class Inner {
        @Test void nested() { Calc.sign(-1); }
    }
}

abstract class JupiterBase {
    @Test void inherited() { Calc.sign(1); }
}

class ManyRows {
    static IntStream numbers() { return IntStream.range(0, 3000).map(n -> n == 2500 ? -1 : 5); }
    @ParameterizedTest @MethodSource("numbers") void rows(int n) { Calc.sign(n); }
}

class Hangs {
    @Test void forever() throws Exception { Thread.sleep(600_000); }
}

class Dies {
    @Test void closesThePipe() throws Exception { new java.io.FileOutputStream(java.io.FileDescriptor.out).close(); }
}

class Liberties {
    @Test void exits() { System.exit(0); }

    @Test void writes() throws Exception { new java.io.FileOutputStream("written").close(); }

    @Test void talksToItself() throws Exception {
        try (java.net.ServerSocket server = new java.net.ServerSocket(0, 1, java.net.InetAddress.getByName("localhost"))) {
            new java.net.Socket(server.getInetAddress(), server.getLocalPort()).close();
        }
    }
}
