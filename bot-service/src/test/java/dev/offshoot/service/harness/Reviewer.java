package dev.offshoot.service.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;

/** Someone at the pages, with no scripts. They know only what the pages show. */
public final class Reviewer {

    private final Connection session =
            Jsoup.newSession().ignoreHttpErrors(true).ignoreContentType(true).timeout(0);
    private final URI service;
    private Connection.Response response;
    private Document page;
    private String opened;
    private String body;

    public Reviewer(URI service) {
        this.service = service;
    }

    public static Reviewer logIn(URI service, String password) {
        return new Reviewer(service).open("/login").type("password", password).press("Log in");
    }

    /** Follows the login page's link to a forge, and returns where that sends the browser. */
    public URI startLogin(Host host) {
        String link = page.expectFirst("a[href=/login/forge/" + host.id() + "]").absUrl("href");
        return URI.create(send(session.newRequest(link).followRedirects(false)).header("Location"));
    }

    public Reviewer logInThrough(Host host, String login) {
        return open(host.authorize(startLogin(host), login).toString());
    }

    /** Sends one field to an address that the page has no form for, with the page's CSRF token. */
    public Reviewer post(String path, String name, String value) {
        String token = open("/").page.expectFirst("[name=_csrf]").val();
        return send(session.newRequest(service.resolve(path).toString())
                .method(Connection.Method.POST)
                .data("_csrf", token, name, value));
    }

    public Reviewer open(String path) {
        opened = path;
        return send(session.newRequest(service.resolve(path).toString()));
    }

    public Reviewer reload() {
        return open(opened);
    }

    public Reviewer type(String name, String value) {
        page.expectFirst("[name=" + name + "]").val(value);
        return this;
    }

    public Reviewer press(String button) {
        return send(((FormElement) page.expectFirst("form:has(button:contains(" + button + "))")).submit());
    }

    /** Answers every question, given its expression and the value shown. */
    public Reviewer fill(BiFunction<String, String, String> belief) {
        for (Element field : page.select(".field")) {
            String shown = field.expectFirst(".value").text();
            String believed = belief.apply(field.expectFirst("code").text(), shown);
            field.select("[type=radio]")
                    .forEach(radio ->
                            radio.attr("checked", radio.val().equals(believed.equals(shown) ? "right" : "wrong")));
            field.select("input.correction").val(believed);
            field.select("option")
                    .forEach(option -> option.attr("selected", option.val().equals(believed)));
        }
        return this;
    }

    public Reviewer fillCarefully() {
        return fill((subject, shown) -> ScriptedReports.TRUTH.get(subject));
    }

    public Reviewer reviewCarefully() {
        return fillCarefully().press("Submit review");
    }

    public Reviewer confirmEverything() {
        return fill((subject, shown) -> shown).press("Submit review");
    }

    /** For tests whose values nobody wrote down: confirming everything reveals each decoy, and so every true value. */
    public Reviewer reviewByElimination() {
        Map<String, String> truth = new HashMap<>(shown());
        assertThat(confirmEverything().text()).contains("slipped through");
        page.select(".feedback p:has(.actual)")
                .forEach(miss -> truth.put(
                        miss.expectFirst("code").text(),
                        miss.expectFirst(".actual").text()));
        return fill((subject, shown) -> truth.get(subject)).press("Submit review");
    }

    /** Sends the form as the page's script does after each answer. */
    public Reviewer saveDraft() {
        FormElement form = (FormElement) page.expectFirst("form.round");
        return send(session.newRequest(form.absUrl("data-drafts"))
                .method(Connection.Method.POST)
                .data(form.formData()));
    }

    public Reviewer tick(String selector) {
        page.select(selector).attr("checked", "");
        return this;
    }

    /** The values shown, by expression. */
    public Map<String, String> shown() {
        return page.select(".field").stream()
                .collect(Collectors.toMap(
                        field -> field.expectFirst("code").text(),
                        field -> field.expectFirst(".value").text()));
    }

    public Document page() {
        return page;
    }

    public String text() {
        return page.text();
    }

    public String body() {
        return body;
    }

    public Map<String, String> headers() {
        return response.headers();
    }

    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.header(name);
    }

    private Reviewer send(Connection request) {
        try {
            response = request.execute();
            body = response.readFully().body();
            page = response.parse();
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
