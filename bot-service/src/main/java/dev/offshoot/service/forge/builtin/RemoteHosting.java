package dev.offshoot.service.forge.builtin;

import dev.offshoot.service.config.GitHost;
import dev.offshoot.service.forge.ForgeUnavailableException;
import dev.offshoot.service.forge.MergeResult;
import dev.offshoot.service.forge.Pull;
import dev.offshoot.service.forge.Remote;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.springframework.http.HttpMethod;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** Asks the node that has the repositories. */
final class RemoteHosting implements Hosting {
    private final GitHost host;
    private final RestClient client;

    RemoteHosting(GitHost host, Duration timeout) {
        this.host = host;
        var requests = new SimpleClientHttpRequestFactory();
        requests.setConnectTimeout(timeout);
        requests.setReadTimeout(timeout);
        client = RestClient.builder().requestFactory(requests).build();
    }

    @Override
    public Remote remote(String repository) throws IOException {
        GitHost.Entry entry = entry();
        return new Remote(
                entry.url() + "/git/" + repository + ".git",
                new UsernamePasswordCredentialsProvider(GitHost.NODE_USER, entry.secret()));
    }

    @Override
    public String defaultBranch(String repository) throws IOException {
        return ask(HttpMethod.GET, NodeController.Head.class, "{repository}/head", repository)
                .branch();
    }

    @Override
    public Pull pull(String repository, int number) throws IOException {
        return ask(HttpMethod.GET, Pull.class, "{repository}/pulls/{number}", repository, number);
    }

    @Override
    public MergeResult merge(String repository, int number, String user) throws IOException {
        NodeController.Merge merge = ask(
                HttpMethod.POST,
                NodeController.Merge.class,
                "{repository}/pulls/{number}/merge?user={user}",
                repository,
                number,
                user);
        return merge.merged() ? new MergeResult.Merged(merge.detail()) : new MergeResult.Refused(merge.detail());
    }

    private <T> T ask(HttpMethod method, Class<T> answer, String path, Object... parts) throws IOException {
        GitHost.Entry entry = entry();
        try {
            return Objects.requireNonNull(client.method(method)
                    .uri(entry.url() + "/node/" + path, parts)
                    .headers(headers -> headers.setBasicAuth(GitHost.NODE_USER, entry.secret()))
                    // Else the empty body goes in chunks, which a node refuses.
                    .contentLength(0)
                    .retrieve()
                    .body(answer));
        } catch (RestClientException e) {
            throw new ForgeUnavailableException(
                    "The node that hosts git, at " + entry.url() + ", is not answering", Duration.ZERO, e);
        }
    }

    private GitHost.Entry entry() throws ForgeUnavailableException {
        return host.entry()
                .filter(entry -> !entry.url().isEmpty())
                .orElseThrow(() -> new ForgeUnavailableException(
                        "No node hosts git. Start the one that has the repositories with --host-git",
                        Duration.ZERO,
                        null));
    }
}
