package demo;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

@RunWith(Parameterized.class)
public class JUnit4Tests {
    private final int n;

    public JUnit4Tests(int n) { this.n = n; }

    @Parameterized.Parameters(name = "sign({0})")
    public static Iterable<Object[]> numbers() { return java.util.Arrays.asList(new Object[][] {{1}, {-1}}); }

    @Test public void rows() { Calc.sign(n); }
}
