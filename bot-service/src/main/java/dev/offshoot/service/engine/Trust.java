package dev.offshoot.service.engine;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.repo.Repo;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Keeps a worker without a sandbox from running the code of a repository that the operator has not vouched for. */
@Component
public class Trust {
    private final Optional<String> whyNoSandbox;
    private final boolean needed;

    Trust(ServiceOptions options, EngineProcesses processes) {
        whyNoSandbox = processes.whyNoSandbox();
        needed = !options.isOn("OFFSHOOT_TRUST_ALL", false) && options.role().works() && whyNoSandbox.isPresent();
    }

    /** For the operator. */
    public String describe() {
        return whyNoSandbox
                .map(why -> "Sandbox: none (" + why + "). "
                        + (needed
                                ? "A repository runs only after you mark it as trusted in its settings."
                                : "Every repository is trusted, and its build can read the data folder."))
                .orElse("Sandbox: bubblewrap");
    }

    /** Why the repository's code may not run here, if it may not. */
    public Optional<String> objectionTo(Repo repo) {
        return needed && !repo.trusted()
                ? Optional.of(
                        "This worker has no sandbox, so it runs only trusted repositories. The operator can press Trust at the "
                                + "end of this one's settings, or mend the sandbox: " + whyNoSandbox.orElse("") + ".")
                : Optional.empty();
    }
}
