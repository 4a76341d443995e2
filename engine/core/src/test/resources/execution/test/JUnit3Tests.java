package demo;

public class JUnit3Tests extends junit.framework.TestCase {
    public void testNegative() { Calc.sign(-1); }
    public void testRed() { fail(); }
}
