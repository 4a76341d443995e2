package demo;

import dev.offshoot.worker.Holes;
import dev.offshoot.worker.Template;
import java.util.function.IntSupplier;

@org.junit.runner.RunWith(org.mockito.junit.MockitoJUnitRunner.class)
public class StrictShell {
    @org.mockito.Mock IntSupplier source;

    @org.junit.Test public void offshootEntry() throws Throwable { Template.run(this); }

    public void stubbed() {
        Template.at(0);
        org.mockito.Mockito.when(source.getAsInt()).thenReturn(-1);
        if (Holes.z(0)) {
            Template.observe(Calc.sign(source.getAsInt()));
        }
    }
}
