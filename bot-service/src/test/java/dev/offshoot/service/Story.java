package dev.offshoot.service;

import static org.awaitility.Awaitility.await;

import dev.offshoot.service.harness.Clone;
import dev.offshoot.service.harness.Reviewer;
import dev.offshoot.service.harness.SharedService;
import dev.offshoot.service.harness.TestService;
import dev.offshoot.service.run.Run;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** A story against the running service, with real git and a scripted stand-in for the engine. */
@ExtendWith(SharedService.class)
abstract class Story {

    TestService service;
    Clone clone;

    @BeforeEach
    void cloneTheSample(TestService shared) throws IOException {
        service = shared;
        clone = service.sample();
    }

    /** Reviews the open round carefully, and waits for the bot. */
    Reviewer pass(Reviewer reviewer) {
        reviewer.reviewCarefully();
        service.settle();
        return reviewer.reload();
    }

    Run lastRun() {
        service.settle();
        return service.runs(clone).get(0);
    }

    Run push(String refspec) {
        clone.push(refspec);
        return lastRun();
    }

    void awaitEngineCall(int count) {
        await().atMost(TestService.PATIENCE).until(() -> service.engineCalls().size() == count);
    }
}
