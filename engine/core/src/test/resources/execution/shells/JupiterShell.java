package demo;

import dev.offshoot.worker.Holes;
import dev.offshoot.worker.Template;
import java.util.*;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.ExtendWith;

public class JupiterShell {
    private static int classSetUps;
    private int setUps;
    private boolean dirty;

    @BeforeAll static void setUpClass() { classSetUps++; }
    @BeforeEach void setUp() { setUps += Calc.prepare(); }
    @AfterEach void tearDown() { Assertions.assertFalse(dirty); }

    @TestTemplate
    @ExtendWith(dev.offshoot.worker.runner.CandidateStream.class)
    void offshootEntry() throws Throwable { Template.run(this); }

    public void sign() { Template.at(0); Calc.sign(1); Template.at(1); Template.observe(Calc.sign(Holes.i(0))); }
    public void setUps() { Template.at(0); Template.observe(classSetUps + " " + setUps); }
    public void dirty() { Template.at(0); dirty = true; }
    public void calls() { Template.at(0); Template.observe(Calc.call()); }
    public void fail() { Template.at(0); Template.at(1); Calc.fail(Holes.i(0), "x"); Template.at(2); }
    public void lazy() { Template.at(0); Template.observe(Calc.lazy()); }
    public void echo() {
        Template.at(0);
        Template.observe(new Object[] {Holes.z(0), Holes.b(1), Holes.c(2), Holes.h(3), Holes.j(4), Holes.f(5), Holes.d(6), Holes.s(7)});
    }
    public void shapes() {
        Template.at(0);
        List<Object> shapes = new ArrayList<>(Arrays.asList(null, Holes.e(0, TimeUnit.class), new int[] {4}, Collections.emptySet(), new Calc()));
        Template.observe(shapes);
        shapes.clear();
    }
    public void environment() throws Exception {
        Template.at(0);
        Template.observe(Arrays.asList(System.getProperty("demo.flag"), System.getenv("DEMO_VARIABLE"), new java.io.File("").getCanonicalFile().getName(),
                new java.io.File(Calc.class.getProtectionDomain().getCodeSource().getLocation().toURI()).getName()));
    }
    public void attempt() throws Exception { Template.at(0); Hazards.attempt(Holes.s(0), Holes.s(1), Holes.i(2)); }
    public void finite() throws Exception { attempt(); }
    public void defaults() { Template.at(0); Template.observe(Hazards.defaults()); }
    public void numbers() { Template.at(0); Calc.numbers(Holes.i(0), Holes.j(1), Holes.d(2)); Calc.sign(Holes.i(3)); }
    public void text() { Template.at(0); Calc.text(Holes.s(0), Holes.c(1), Holes.z(2), Holes.e(3, TimeUnit.class)); }
    public void checked() { Template.at(0); Calc.checked(Holes.i(0)); Template.at(1); Calc.text("", '%', true, TimeUnit.HOURS); }
    public void quit() { Template.at(0); Calc.quitOn(Holes.i(0)); Template.at(1); if (Holes.i(0) == 77) System.exit(1); }

    @Nested
    public class Inner {
        @TestTemplate
        @ExtendWith(dev.offshoot.worker.runner.CandidateStream.class)
        void offshootEntry() throws Throwable { Template.run(this); }

        public void setUps() { Template.at(0); Template.observe(setUps); }
    }
}
