package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.Remote;
import java.io.IOException;

/** What only the node with the repositories can do. */
sealed interface Hosting permits LocalHosting, RemoteHosting {
    Remote remote(String repository) throws IOException;

    String defaultBranch(String repository) throws IOException;

    Pull pull(String repository, int number) throws IOException;

    MergeResult merge(String repository, int number, String user) throws IOException;
}
