package demo;

public abstract class JUnit4Base {
    @org.junit.Test public void inheritedAndNotToBeRun() { org.junit.Assert.fail(); }
}
