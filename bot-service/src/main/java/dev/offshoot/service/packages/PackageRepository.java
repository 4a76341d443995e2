package dev.offshoot.service.packages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.config.ServiceOptions;
import dev.offshoot.service.config.StartupException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;

/**
 * A Maven repository that builds may download from.
 *
 * @param root ends in a slash, and holds no password
 */
record PackageRepository(URI root, @Nullable String authorization) {
    private static final String VARIABLE = "OFFSHOOT_PACKAGE_REPOSITORIES";
    private static final String CENTRAL = "https://repo.maven.apache.org/maven2";
    private static final Pattern FROM_THE_ENVIRONMENT = Pattern.compile("\\$\\{env\\.(\\w+)}");

    /** Those that the operator names, else the mirrors in their Maven settings, else Maven Central. */
    static List<PackageRepository> allowed(ServiceOptions options) {
        if (!options.text(VARIABLE).isEmpty()) {
            return Pattern.compile("[\\s,]+")
                    .splitAsStream(options.text(VARIABLE))
                    .map(url -> at(url, null, VARIABLE))
                    .toList();
        }
        Path settings = Path.of(options.text("HOME"), ".m2", "settings.xml");
        return settings.isAbsolute() && Files.isRegularFile(settings)
                ? mirrorsIn(settings, options)
                : List.of(at(CENTRAL, null, VARIABLE));
    }

    static List<PackageRepository> ofGradlePlugins(ServiceOptions options) {
        return namedOrPublic(options, "OFFSHOOT_GRADLE_PLUGINS", "https://plugins.gradle.org/m2");
    }

    static List<PackageRepository> ofGradleDistributions(ServiceOptions options) {
        return namedOrPublic(options, "OFFSHOOT_GRADLE_DISTRIBUTIONS", "https://services.gradle.org/distributions");
    }

    /** An operator who lists the allowed repositories gets no public one beside them. */
    private static List<PackageRepository> namedOrPublic(ServiceOptions options, String variable, String usual) {
        if (!options.text(variable).isEmpty()) {
            return List.of(at(options.text(variable), null, variable));
        }
        return options.text(VARIABLE).isEmpty() ? List.of(at(usual, null, variable)) : List.of();
    }

    private static PackageRepository at(String url, @Nullable String login, String variable) {
        // The address may hold a password, so no message repeats it.
        var refusal = new StartupException("Each package repository needs an address such as "
                + "https://USER:PASSWORD@HOST/PATH or file:/PATH. Set " + variable + " so.");
        try {
            URI given = new URI(url.endsWith("/") ? url : url + "/");
            String scheme = String.valueOf(given.getScheme());
            boolean valid = scheme.equals("file")
                    ? !given.isOpaque() && given.getAuthority() == null
                    : scheme.matches("https?") && given.getHost() != null;
            if (!valid || given.getQuery() != null || given.getFragment() != null) {
                throw refusal;
            }
            String secret = given.getUserInfo() == null ? login : given.getUserInfo();
            return new PackageRepository(
                    new URI(given.toString().replaceFirst("//[^/]*@", "//")),
                    secret == null ? null : "Basic " + Base64.getEncoder().encodeToString(secret.getBytes(UTF_8)));
        } catch (URISyntaxException e) {
            throw refusal;
        }
    }

    private static List<PackageRepository> mirrorsIn(Path settings, ServiceOptions options) {
        Element root = parse(settings);
        List<PackageRepository> found = new ArrayList<>();
        boolean replacesCentral = false;
        for (Element mirror : all(root, "mirror")) {
            if (!text(mirror, "blocked", options).equals("true")
                    && text(mirror, "url", options).matches("(https?|file):.*")) {
                String login = all(root, "server").stream()
                        .filter(server -> text(server, "id", options).equals(text(mirror, "id", options)))
                        .map(server -> text(server, "username", options) + ":" + text(server, "password", options))
                        .findFirst()
                        .orElse(null);
                found.add(at(text(mirror, "url", options), login, VARIABLE));
                replacesCentral |= text(mirror, "mirrorOf", options).matches("(.*,)?(\\*|external:\\*|central)(,.*)?");
            }
        }
        if (!replacesCentral) {
            found.add(at(CENTRAL, null, VARIABLE));
        }
        return found;
    }

    private static Element parse(Path settings) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            return factory.newDocumentBuilder().parse(settings.toFile()).getDocumentElement();
        } catch (ParserConfigurationException | SAXException | IOException e) {
            throw new StartupException("Cannot read " + settings + ". Mend it, or set " + VARIABLE + ".", e);
        }
    }

    private static List<Element> all(Element parent, String name) {
        NodeList nodes = parent.getElementsByTagName(name);
        List<Element> found = new ArrayList<>();
        for (int index = 0; index < nodes.getLength(); index++) {
            found.add((Element) nodes.item(index));
        }
        return found;
    }

    private static String text(Element parent, String name, ServiceOptions options) {
        return all(parent, name).stream()
                .findFirst()
                .map(child -> FROM_THE_ENVIRONMENT
                        .matcher(child.getTextContent().strip())
                        .replaceAll(match -> Matcher.quoteReplacement(options.text(match.group(1)))))
                .orElse("");
    }

    @Override
    public String toString() {
        return root.toString();
    }
}
