package dev.offshoot.service.packages;

import static java.net.HttpURLConnection.HTTP_BAD_GATEWAY;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;

import dev.offshoot.isolation.PackageWire;
import dev.offshoot.service.config.ServiceOptions;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gets a file from the first allowed repository that has it. A build chooses the path, and nothing else. */
public class Downloads {
    /** These open the paths that Gradle asks for beside its libraries. */
    public static final String GRADLE_PLUGINS = "/gradle-plugins";

    public static final String GRADLE_DISTRIBUTIONS = "/gradle-distributions";

    private static final Pattern DISTRIBUTION = Pattern.compile("/gradle-\\d[\\w.-]{0,40}-(bin|all)\\.zip");
    private static final Logger LOG = LoggerFactory.getLogger(Downloads.class);
    private static final int LONGEST_PATH = 500;
    private static final int MOST_REDIRECTS = 5;
    private static final int TIMEOUT_MILLIS = 60_000;
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    /** A group, and in it the metadata, or a version's file that is named for its artifact. No name starts with a dot. */
    private static final Pattern MAVEN_PATH = Pattern.compile("(?!.*/\\.)(?:/[\\w.+~-]+)+"
            + "(?:/maven-metadata\\.xml(?:\\.\\w+)?|/([\\w.+~-]+)/[\\w.+~-]+/\\1-[\\w.+~-]+)");

    private final List<PackageRepository> repositories;
    private final List<PackageRepository> forPlugins;
    private final List<PackageRepository> distributions;
    private final Proxy proxy;
    private final List<String> direct;

    public Downloads(ServiceOptions options) {
        repositories = PackageRepository.allowed(options);
        forPlugins = Stream.concat(repositories.stream(), PackageRepository.ofGradlePlugins(options).stream())
                .toList();
        distributions = PackageRepository.ofGradleDistributions(options);
        proxy = proxyAt(either(options, "https_proxy", "HTTPS_PROXY"));
        direct = Pattern.compile("[\\s,]+")
                .splitAsStream(either(options, "no_proxy", "NO_PROXY"))
                .map(host -> host.replaceFirst("^\\*?\\.", ""))
                .toList();
    }

    record Download(int status, InputStream content) implements Closeable {
        static Download empty(int status) {
            return new Download(status, InputStream.nullInputStream());
        }

        @Override
        public void close() throws IOException {
            content.close();
        }
    }

    Download get(PackageWire.Request request) {
        if (request.path().startsWith(GRADLE_DISTRIBUTIONS + "/")) {
            return get(within(GRADLE_DISTRIBUTIONS, request), DISTRIBUTION, distributions);
        }
        return request.path().startsWith(GRADLE_PLUGINS + "/")
                ? get(within(GRADLE_PLUGINS, request), MAVEN_PATH, forPlugins)
                : get(request, MAVEN_PATH, repositories);
    }

    private static PackageWire.Request within(String prefix, PackageWire.Request request) {
        return new PackageWire.Request(
                request.key(), request.wantsContent(), request.path().substring(prefix.length()));
    }

    /** A repository that fails is not passed over: the next might hold a stranger's file of the same name. */
    private Download get(PackageWire.Request request, Pattern paths, List<PackageRepository> places) {
        if (request.path().length() > LONGEST_PATH
                || !paths.matcher(request.path()).matches()) {
            return Download.empty(HTTP_NOT_FOUND);
        }
        for (PackageRepository repository : places) {
            try {
                Download download = from(repository, request);
                if (download.status() != HTTP_NOT_FOUND) {
                    return download;
                }
            } catch (IOException e) {
                LOG.warn("{} did not give {}: {}", repository, request.path(), e.toString());
                return Download.empty(HTTP_BAD_GATEWAY);
            }
        }
        return Download.empty(HTTP_NOT_FOUND);
    }

    private Download from(PackageRepository repository, PackageWire.Request request) throws IOException {
        URI address = URI.create(repository.root() + request.path().substring(1));
        if (address.getScheme().equals("file")) {
            Path file = Path.of(address);
            return Files.isRegularFile(file) && request.wantsContent()
                    ? new Download(HTTP_OK, Files.newInputStream(file))
                    : Download.empty(Files.isRegularFile(file) ? HTTP_OK : HTTP_NOT_FOUND);
        }
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            HttpURLConnection connection = open(address, repository, request.wantsContent());
            int status = connection.getResponseCode();
            if (status == HTTP_OK) {
                return new Download(status, new WholeContent(connection, request.wantsContent()));
            }
            String location = connection.getHeaderField("Location");
            connection.disconnect();
            if (status == HTTP_NOT_FOUND) {
                return Download.empty(status);
            }
            if (!REDIRECTS.contains(status) || location == null) {
                LOG.warn("{} answered {} for {}", repository, status, request.path());
                return Download.empty(status == 401 || status == 403 ? HTTP_FORBIDDEN : HTTP_BAD_GATEWAY);
            }
            address = following(address, location);
        }
        throw new IOException("Too many redirects");
    }

    private static URI following(URI from, String location) throws IOException {
        try {
            URI next = from.resolve(location);
            if (next.getHost() != null
                    && List.of("https", from.getScheme()).contains(String.valueOf(next.getScheme()))) {
                return next;
            }
            throw new IOException("A redirect left " + from.getScheme());
        } catch (IllegalArgumentException e) {
            throw new IOException("A redirect is no address", e);
        }
    }

    private HttpURLConnection open(URI address, PackageRepository repository, boolean get) throws IOException {
        boolean isDirect = direct.stream().anyMatch(host -> ("." + address.getHost()).endsWith("." + host));
        var connection = (HttpURLConnection)
                (proxy.equals(Proxy.NO_PROXY) || isDirect
                        ? address.toURL().openConnection()
                        : address.toURL().openConnection(proxy));
        connection.setRequestMethod(get ? "GET" : "HEAD");
        connection.setInstanceFollowRedirects(false);
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        connection.setRequestProperty("User-Agent", "Offshoot");
        connection.setRequestProperty("Accept", "*/*");
        if (repository.authorization() != null
                && Objects.equals(address.getAuthority(), repository.root().getAuthority())) {
            connection.setRequestProperty("Authorization", repository.authorization());
        }
        return connection;
    }

    private static String either(ServiceOptions options, String variable, String other) {
        return options.text(variable).isEmpty() ? options.text(other) : options.text(variable);
    }

    private static Proxy proxyAt(String address) {
        if (address.isEmpty()) {
            return Proxy.NO_PROXY;
        }
        Matcher parts = Pattern.compile(
                        "(?:https?://)?(?:.*@)?([\\w.-]+|\\[[\\w:]+])(?::([1-5]?\\d{1,4}|6[0-4]\\d{3}))?/?")
                .matcher(address);
        if (!parts.matches()) {
            LOG.warn("Packages are downloaded with no proxy, since https_proxy is not of the form http://HOST:PORT");
            return Proxy.NO_PROXY;
        }
        int port = parts.group(2) == null ? 80 : Integer.parseInt(parts.group(2));
        return new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(parts.group(1), port));
    }
}
