package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.config.GitHost;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Pull;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Answers {@link RemoteHosting}. These routes are internal. */
@RestController
@RequestMapping("/node/{repository}")
class NodeController {
    record Head(String branch) {}

    /** The commit if it was merged, else the reason. */
    record Merge(boolean merged, String detail) {}

    private final LocalHosting hosting;
    private final GitHost host;

    NodeController(LocalHosting hosting, GitHost host) {
        this.hosting = hosting;
        this.host = host;
    }

    @GetMapping("/head")
    Head head(@PathVariable String repository) throws IOException {
        return new Head(hosting.defaultBranch(hosted(repository)));
    }

    @GetMapping("/pulls/{number}")
    Pull pull(@PathVariable String repository, @PathVariable int number) throws IOException {
        return hosting.pull(hosted(repository), number);
    }

    @PostMapping("/pulls/{number}/merge")
    Merge merge(@PathVariable String repository, @PathVariable int number, @RequestParam String user)
            throws IOException {
        MergeResult result = hosting.merge(hosted(repository), number, user);
        return result instanceof MergeResult.Merged merged
                ? new Merge(true, merged.commit())
                : new Merge(false, ((MergeResult.Refused) result).reason());
    }

    private String hosted(String repository) {
        return HostedRepositories.nameOf(repository + ".git")
                .filter(name -> host.isHere() && hosting.repositories().exists(name))
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND));
    }
}
