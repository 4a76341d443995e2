package demo;

import dev.offshoot.worker.Holes;
import dev.offshoot.worker.Template;

public class JUnit3Shell extends junit.framework.TestCase {
    private int setUps;
    private boolean dirty;

    public JUnit3Shell(String name) { super(name); }

    @Override protected void setUp() { setUps += Calc.prepare(); }
    @Override protected void tearDown() { assertFalse(dirty); }
    public void testOffshootEntry() throws Throwable { Template.run(this); }

    public void sign() { Template.at(0); Calc.sign(1); Template.at(1); Template.observe(Calc.sign(Holes.i(0))); }
    public void setUps() { Template.at(0); Template.observe("1 " + setUps); }
    public void dirty() { Template.at(0); dirty = true; }
}
