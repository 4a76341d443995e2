package dev.offshoot.service.web;

import dev.offshoot.service.account.ForgeLogins;
import dev.offshoot.ui.Link;
import dev.offshoot.ui.LoginPage;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import org.springframework.boot.webmvc.error.ErrorController;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The pages that need no login. */
@Controller
class DoorController implements ErrorController {

    private static final Map<String, String> PROBLEMS = Map.of(
            "error", "That user and password do not match.",
            "used", "That link was used already, or is too old. Log in with the password.",
            "stale", "That login was not started in this browser, or is too old. Start it again here.",
            "refused", "The forge did not confirm who you are. Try again, and allow Offshoot when it asks.");

    private final Site site;
    private final ForgeLogins logins;

    DoorController(Site site, ForgeLogins logins) {
        this.site = site;
        this.logins = logins;
    }

    @GetMapping("/login")
    ResponseEntity<String> login(@RequestParam Map<String, String> query) {
        return site.show(new LoginPage(
                query.keySet().stream()
                        .filter(PROBLEMS::containsKey)
                        .findFirst()
                        .map(PROBLEMS::get)
                        .orElse(""),
                logins.offered().stream()
                        .map(forge -> new Link("Log in with " + forge.title(), ForgeLogins.path(forge.id())))
                        .toList()));
    }

    /** Says nothing of the cause, which may quote a report. */
    @RequestMapping("/error")
    ResponseEntity<String> error(HttpServletRequest request) {
        HttpStatus status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer code
                ? HttpStatus.valueOf(code)
                : HttpStatus.NOT_FOUND;
        return site.fail(
                status,
                status.getReasonPhrase(),
                site.isApi() ? adviceToAProgram(status, request) : advice(status, request));
    }

    private static String adviceToAProgram(HttpStatus status, HttpServletRequest request) {
        return switch (status) {
            case UNAUTHORIZED ->
                "Send a token that has not expired, as Authorization: Bearer TOKEN. Make one at /tokens.";
            case FORBIDDEN -> "This token only reads. Make one that allows changes at /tokens.";
            case UNSUPPORTED_MEDIA_TYPE -> "Send a JSON object, with Content-Type: application/json.";
            case BAD_REQUEST -> "An id or a before must be a whole number, and a body one JSON object.";
            case METHOD_NOT_ALLOWED -> "This address takes other methods, which the header Allow lists.";
            default -> advice(status, request);
        };
    }

    private static String advice(HttpStatus status, HttpServletRequest request) {
        return switch (status) {
            case NOT_FOUND -> "There is nothing at this address, or it needs write access to a repository.";
            case UNAUTHORIZED -> "Log in with the password that the service printed at its first start.";
            case FORBIDDEN ->
                request.getAttribute(RequestDispatcher.ERROR_METHOD) instanceof String method && method.equals("GET")
                        ? "This page is for administrators: a repository's for its settings, and the service's own for its set-up, logs and ceilings. Ask one to make the change."
                        : "The form is too old, or your session has ended. Go back, reload the page and send it again. A review keeps your answers.";
            default ->
                status.is5xxServerError()
                        ? "This is Offshoot's fault. The operator finds the cause in the service's log."
                        : "The request was not understood. Go back and reload the page.";
        };
    }
}
