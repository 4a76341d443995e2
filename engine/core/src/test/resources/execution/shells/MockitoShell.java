package demo;

import static org.mockito.Mockito.*;

import dev.offshoot.worker.Holes;
import dev.offshoot.worker.Template;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.ExtendWith;
import org.mockito.Mock;
import org.mockito.MockedStatic;

@ExtendWith(org.mockito.junit.jupiter.MockitoExtension.class)
class MockitoShell {
    @Mock IntSupplier source;

    @TestTemplate
    @ExtendWith(dev.offshoot.worker.runner.CandidateStream.class)
    void offshootEntry() throws Throwable { Template.run(this); }

    public void stubbed() {
        Template.at(0);
        when(source.getAsInt()).thenReturn(-1);
        if (Holes.z(0)) {
            Template.observe(Calc.sign(source.getAsInt()));
        }
    }

    public void inline() {
        Template.at(0);
        try (MockedStatic<Calc> calc = mockStatic(Calc.class, CALLS_REAL_METHODS)) {
            calc.when(() -> Calc.checked(1)).thenReturn(-5);
            Template.observe(Calc.sign(Calc.checked(1)));
        }
    }
}
