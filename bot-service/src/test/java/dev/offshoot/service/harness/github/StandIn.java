package dev.offshoot.service.harness.github;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** A GitHub Enterprise Server on loopback. Whatever breaks GitHub's description, in a request or a reply, is kept to fail the test. */
final class StandIn implements AutoCloseable {
    private static final Pattern BY_NUMBER = Pattern.compile("/repositories/(\\d+)(.*)");

    final Site site;
    final Faults faults = new Faults();
    final List<String> violations = new CopyOnWriteArrayList<>();
    private final Path folder = Files.createTempDirectory("offshoot-github");
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Routes routes;
    private final Contract contract;
    private final PullApi pulls;
    private final WebFlows browser;

    StandIn() throws IOException {
        // Without it, each reply waits 40 ms between its head and its body.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        site = new Site("http://127.0.0.1:" + server.getAddress().getPort(), folder);
        routes = new Routes(site);
        pulls = new PullApi(site);
        browser = new WebFlows(site);
        pulls.addTo(routes);
        browser.addTo(routes);
        new AppApi(site).addTo(routes);
        new RepoApi(site).addTo(routes);
        contract = new Contract(routes.handlers.keySet(), site.url);
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    private void serve(HttpExchange exchange) throws IOException {
        Call call = new Call(exchange);
        try {
            route(call, exchange);
        } catch (RuntimeException | AssertionError e) {
            violations.add(call.method + " " + exchange.getRequestURI() + ": " + e);
            send(exchange, Refusal.error(400, e.toString()));
        }
    }

    private void route(Call call, HttpExchange exchange) throws IOException {
        Matcher git = SmartHttp.PATH.matcher(call.path);
        if (git.matches()) {
            Routes.Handler handler = same -> new SmartHttp(site).answer(call, git.group(1), git.group(2));
            if (SmartHttp.basic(call).get(0).equals("x-access-token")) {
                play(git.group(2), call, exchange, handler, UnaryOperator.identity());
            } else {
                Reply reply = locked(handler, call);
                // When a person's push returns, the App has heard of it.
                if (git.group(2).equals("git-receive-pack")) {
                    site.hooks.flush();
                }
                send(exchange, reply);
            }
        } else if (call.path.equals("/api/graphql")) {
            play("graphql", call, exchange, pulls::graphQl, UnaryOperator.identity());
        } else if (call.path.startsWith("/api/v3/")) {
            rest(call, exchange);
        } else {
            send(exchange, locked(browser::answer, call));
        }
    }

    private void rest(Call call, HttpExchange exchange) throws IOException {
        Contract.Operation operation = contract.match(call, byName(call.path.substring("/api/v3".length())))
                .orElseThrow(() -> new IllegalStateException("No operation that is served has this method and path"));
        assertThat(contract.faultsOfRequest(operation, call)).as("the request").isEmpty();
        play(operation.id(), call, exchange, routes.handlers.get(operation.id()), reply -> {
            if (!(reply.body() instanceof JsonNode ours)) {
                return reply;
            }
            JsonNode body = contract.dress(operation, reply.status(), ours);
            assertThat(contract.faultsOfReply(operation, reply.status(), body))
                    .as("the reply")
                    .isEmpty();
            return reply.holding(body);
        });
    }

    /** GitHub's redirects name a repository by its number, which its description leaves out. */
    private String byName(String path) {
        Matcher numbered = BY_NUMBER.matcher(path);
        synchronized (site) {
            return numbered.matches()
                    ? "/repos/"
                            + site.find(repo -> repo.id == Long.parseLong(numbered.group(1)))
                                    .map(Hosted::fullName)
                                    .orElse("no/such")
                            + numbered.group(2)
                    : path;
        }
    }

    private void play(
            String operation, Call call, HttpExchange exchange, Routes.Handler handler, UnaryOperator<Reply> check)
            throws IOException {
        Fault fault = faults.take(operation, call);
        if (fault == Fault.SILENCE) {
            return;
        }
        Optional<Reply> refusal =
                Optional.ofNullable(fault).flatMap(played -> Faults.refusal(played, operation.equals("graphql")));
        Reply reply = check.apply(locked(
                same -> {
                    if (fault == Fault.EXPIRED_TOKEN) {
                        site.app.expireTokens();
                    }
                    return refusal.isPresent() ? refusal.get() : handler.answer(call);
                },
                call));
        if (fault == Fault.LOST_REPLY) {
            exchange.close();
        } else {
            send(exchange, fault == Fault.LATE_BAD_GATEWAY ? Faults.badGateway() : reply);
        }
    }

    private Reply locked(Routes.Handler handler, Call call) {
        synchronized (site) {
            try {
                return handler.answer(call);
            } catch (Refusal refusal) {
                return refusal.reply;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static void send(HttpExchange exchange, Reply reply) throws IOException {
        byte[] body = reply.body() instanceof byte[] bytes
                ? bytes
                : reply.body().toString().getBytes(UTF_8);
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", "application/json; charset=utf-8");
        headers.set("X-GitHub-Request-Id", UUID.randomUUID().toString());
        headers.set("X-RateLimit-Limit", "5000");
        headers.set("X-RateLimit-Remaining", "4000");
        headers.set("X-RateLimit-Reset", String.valueOf(Site.now().getEpochSecond() + 3600));
        if (reply.status() == 401
                && SmartHttp.PATH.matcher(exchange.getRequestURI().getPath()).matches()) {
            headers.set("WWW-Authenticate", "Basic realm=\"GitHub\"");
        }
        reply.headers().forEach(headers::set);
        exchange.sendResponseHeaders(reply.status(), body.length == 0 ? -1 : body.length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(body);
        }
    }

    @Override
    public void close() throws IOException {
        server.stop(0);
        threads.shutdownNow();
        site.hooks.stop();
        synchronized (site) {
            site.repositories.forEach(repo -> repo.store.git.close());
            FileSystemUtils.deleteRecursively(folder);
        }
    }
}
