package demo;

import dev.offshoot.worker.Template;
import org.junit.jupiter.api.*;
import org.junit.jupiter.api.extension.ExtendWith;

class BrokenShell {
    @BeforeAll static void setUpClass() { throw new IllegalStateException("no database"); }

    @TestTemplate
    @ExtendWith(dev.offshoot.worker.runner.CandidateStream.class)
    void offshootEntry() throws Throwable { Template.run(this); }

    public void nothing() { Template.at(0); }
}
