package demo;

import dev.offshoot.worker.Template;
import java.util.*;
import org.junit.*;

public class StaticsShell {
    private static final List<String> SEEN = new ArrayList<>();
    private static Shared fixture;
    private static int setUps;
    private static String note;

    static class Helper { static int uses; }

    @Before public void setUp() { setUps++; fixture = new Shared(); }
    @After public void tearDown() { Shared.unregister("tidied"); }
    @Test public void offshootEntry() throws Throwable { Template.run(this); }

    public void summary() { Template.observe(Shared.summary() + SEEN + note + Helper.uses); }

    public void unfinishedBuilder() { Shared.Builder.withName("x"); }
    public void builderFlag() { Shared.Builder.isRequired(); }
    public void singleton() { Shared.getInstance().setWidth(3); }
    public void cachedObject() { Shared.named("a").setWidth(3); }
    public void constant() { Shared.DEFAULT.setWidth(3); }
    public void listInConstant() { Shared.DEFAULT.tags().add("x"); }
    public void registry() { Shared.register("x", 1); }
    public void wrappedList() { Shared.listen("x"); }
    public void array() { Shared.weights()[1] = 9; }
    public void atomic() { Shared.MODE.set("fancy"); }
    public void counter() { Shared.hit(); }
    public void enumConstant() { Enum.valueOf(Shared.Level.class, "LOW").setLimit(3); }
    public void beforeThrowing() { Shared.locale = "fr"; throw new IllegalStateException(); }
    public void ownField() { note = "x"; }
    public void ownList() { SEEN.add("x"); }
    public void helper() { Helper.uses++; }
    public void largeTable() { Shared.Large.TABLE.add(-1); }
    public void mixedWithInitializer() { Shared.register("x", 1); Shared.LatePlugin.load(); }
    public void runaway() { Shared.locale = "fr"; while (true) {} }

    public void initializer() { Shared.isRegistered("plugin"); Shared.Plugin.load(); Assert.assertTrue(Shared.isRegistered("plugin")); }
    public void lateInitializer() { Shared.LatePlugin.load(); Assert.assertTrue(Shared.isRegistered("late")); }
    public void lazy() { Shared.getInstance(); Shared.matches("a"); Shared.DEFAULT.fingerprint(); }
    public void finishedBuilder() { Shared.Builder.withName("x").isRequired().part("y").create(); }
    public void setBack() { Shared.locale = "fr"; Shared.register("y", 1); Shared.unregister("y"); Shared.locale = new String("en"); }
    public void tidiedByTearDown() { Shared.register("tidied", 1); }
    public void freshFixture() { fixture.setWidth(3); }
    public void ids() { new Shared(); Shared.ticket(); }
    public void caches() { Shared.named("b"); Shared.word(1); Shared.word(2); Shared.digit(4); }
    public void touchy() { Shared.Touchy.look(); }

}
