package dev.offshoot.service.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.offshoot.service.account.Rights;
import dev.offshoot.service.review.StoredJson;
import dev.offshoot.ui.ErrorPage;
import dev.offshoot.ui.Page;
import dev.offshoot.ui.Pages;
import dev.offshoot.ui.Visitor;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.util.Objects;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;

/** Turns a page into a response for the request in hand. */
@Component
class Site {

    record Problem(int status, String title, String detail) {}

    private final Pages pages = new Pages();
    private final HttpServletRequest request;

    Site(HttpServletRequest request) {
        this.request = request;
    }

    ResponseEntity<String> show(Page page) {
        return show(HttpStatus.OK, page);
    }

    ResponseEntity<String> show(HttpStatus status, Page page) {
        String csrf =
                request.getAttribute(CsrfToken.class.getName()) instanceof CsrfToken token ? token.getToken() : "";
        Visitor visitor = new Visitor(
                Objects.requireNonNullElse(request.getRemoteUser(), ""),
                Rights.isOperator(request.getUserPrincipal()),
                csrf);
        return ResponseEntity.status(status)
                .contentType(new MediaType(MediaType.TEXT_HTML, UTF_8))
                .body(pages.render(visitor, page));
    }

    /** An error page, or for the API the same as a problem in the form of RFC 9457. */
    ResponseEntity<String> fail(HttpStatus status, String title, String advice) {
        return isApi()
                ? ResponseEntity.status(status)
                        .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                        .body(StoredJson.write(new Problem(status.value(), title, advice)))
                : show(status, new ErrorPage(title, advice));
    }

    boolean isApi() {
        Object failed = request.getAttribute(RequestDispatcher.ERROR_REQUEST_URI);
        return String.valueOf(failed == null ? request.getRequestURI() : failed).startsWith("/api/");
    }

    /** The git URL of a hosted repository, as this visitor reaches the service. */
    String gitUrl(String name) {
        return ServletUriComponentsBuilder.fromContextPath(request)
                .userInfo(request.getRemoteUser())
                .path("/git/" + name + ".git")
                .toUriString();
    }

    static ResponseEntity<String> redirect(String path) {
        return ResponseEntity.status(HttpStatus.SEE_OTHER)
                .location(URI.create(path))
                .build();
    }

    static ResponseStatusException notFound() {
        return new ResponseStatusException(HttpStatus.NOT_FOUND);
    }
}
