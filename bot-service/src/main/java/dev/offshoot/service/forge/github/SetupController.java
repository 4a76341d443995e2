package dev.offshoot.service.forge.github;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.config.PublicUrl;
import dev.offshoot.ui.GitHubAppPage;
import dev.offshoot.ui.GitHubSetupPage;
import dev.offshoot.ui.Page;
import dev.offshoot.ui.Pages;
import dev.offshoot.ui.Visitor;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.net.URI;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Creates the App by GitHub's manifest flow. The security rules keep all but administrators out of /setup. */
@Controller
class SetupController {

    private static final Logger LOG = LoggerFactory.getLogger(SetupController.class);
    private static final String PAGE = "/setup/github";
    private static final String STATE = SetupController.class.getName() + ".state";

    private final Pages pages = new Pages();
    private final Connection connection;
    private final PublicUrl url;

    SetupController(Connection connection, PublicUrl url) {
        this.connection = connection;
        this.url = url;
    }

    @GetMapping(PAGE)
    ResponseEntity<String> start(
            @RequestParam(name = "organization", defaultValue = "") String organization, HttpServletRequest request) {
        if (!organization.strip().matches("[\\w-]{0,100}")) {
            return show(
                    HttpStatus.BAD_REQUEST, "", "Give the organization's name as it stands in its address.", request);
        }
        return show(HttpStatus.OK, organization.strip(), "", request);
    }

    @GetMapping(PAGE + "/done")
    ResponseEntity<String> done(
            @RequestParam(name = "code", defaultValue = "") String code,
            @RequestParam(name = "state", defaultValue = "") String state,
            HttpServletRequest request) {
        if (connection.app().isEmpty()) {
            if (!MessageDigest.isEqual(state(request).getBytes(UTF_8), state.getBytes(UTF_8))
                    || !code.matches("[\\w-]+")) {
                return show(
                        HttpStatus.BAD_REQUEST,
                        "",
                        "This set-up was not started in this browser session. Start it again.",
                        request);
            }
            try {
                connection.adopt(code);
            } catch (IOException e) {
                LOG.warn(
                        "Could not fetch the new GitHub App's secrets: {}",
                        Failures.reason(e).replace(code, "CODE"));
                String problem = "The App's secrets could not be fetched and stored. Reload this page within the hour; "
                        + "if that fails, delete the App on GitHub and create it again.";
                return show(HttpStatus.BAD_GATEWAY, "", problem, request);
            }
            request.getSession().removeAttribute(STATE);
        }
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .location(URI.create(PAGE))
                .build();
    }

    private ResponseEntity<String> show(
            HttpStatus status, String organization, String problem, HttpServletRequest request) {
        Server server = connection.server();
        String csrf = ((CsrfToken) request.getAttribute(CsrfToken.class.getName())).getToken();
        Page page = connection.app().map(this::connected).orElseGet(() -> offer(organization, problem, request));
        return ResponseEntity.status(status)
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                // The one page whose form posts to another site, which also wants to know the form's origin.
                .header(
                        "Content-Security-Policy",
                        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none'; "
                                + "frame-ancestors 'none'; form-action 'self' " + server.web() + "/")
                .header("Referrer-Policy", "strict-origin")
                .body(pages.render(new Visitor(request.getRemoteUser(), true, csrf), page));
    }

    private Page offer(String organization, String problem, HttpServletRequest request) {
        String owner = organization.isEmpty() ? "" : "/organizations/" + organization;
        boolean chosen = request.getParameter("organization") != null && problem.isEmpty();
        String action = !chosen ? "" : connection.server().web() + owner + "/settings/apps/new?state=" + state(request);
        return new GitHubSetupPage(connection.server().host(), url.of(""), organization, action, manifest(), problem);
    }

    private Page connected(App app) {
        Server server = connection.server();
        try {
            return new GitHubAppPage(server.host(), app.secrets().id(), app.page() + "/installations/new", "");
        } catch (IOException e) {
            return new GitHubAppPage(server.host(), app.secrets().id(), "", Failures.reason(e));
        }
    }

    /** One for the session, so that a second tab does not spoil the first. */
    private static String state(HttpServletRequest request) {
        HttpSession session = request.getSession();
        if (session.getAttribute(STATE) instanceof String state) {
            return state;
        }
        String state = UUID.randomUUID().toString();
        session.setAttribute(STATE, state);
        return state;
    }

    private String manifest() {
        Map<String, String> permissions = new TreeMap<>();
        App.PERMISSIONS.forEach(
                (name, level) -> permissions.put(name, level.name().toLowerCase(Locale.ROOT)));
        // No token has these two. GitHub wants them of an App that hears of comments and of the merge queue.
        permissions.put("issues", "read");
        permissions.put("merge_queues", "read");
        // A name is unique on its server and has 34 characters at most.
        String name = "Offshoot " + URI.create(url.of("")).getHost();
        return Api.JSON.writeValueAsString(Map.of(
                "name", name.substring(0, Math.min(name.length(), 34)),
                "description", "Writes tests for the Java code that you push, and asks you to review them.",
                "url", url.of("/"),
                "hook_attributes", Map.of("url", url.of("/hooks/github"), "active", true),
                "redirect_url", url.of(PAGE + "/done"),
                "callback_urls", List.of(url.of("/login/forge/github/callback")),
                "setup_url", url.of("/"),
                "public", false,
                "default_permissions", permissions,
                "default_events", Payload.EVENTS));
    }
}
