package demo;

import dev.offshoot.worker.Holes;
import dev.offshoot.worker.Template;
import org.junit.*;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;

@SuppressWarnings("deprecation")
public class JUnit4Shell extends JUnit4Base {
    private static int classSetUps;
    @Rule public TemporaryFolder folder = new TemporaryFolder();
    @Rule public Timeout timeout = new Timeout(60_000);
    private int setUps;
    private boolean dirty;

    @BeforeClass public static void setUpClass() { classSetUps++; }
    @Before public void setUp() throws Exception { setUps += Calc.prepare(); folder.newFile("once"); }
    @After public void tearDown() { Assert.assertFalse(dirty); }
    @Test public void offshootEntry() throws Throwable { Template.run(this); }

    public void sign() { Template.at(0); Calc.sign(1); Template.at(1); Template.observe(Calc.sign(Holes.i(0))); }
    public void setUps() { Template.at(0); Template.observe(classSetUps + " " + setUps); }
    public void dirty() { Template.at(0); dirty = true; }
}
