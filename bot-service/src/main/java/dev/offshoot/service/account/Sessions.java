package dev.offshoot.service.account;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.security.web.context.HttpSessionSecurityContextRepository;

final class Sessions {

    private Sessions() {}

    /** Logs someone in. Nothing of the session before lasts: not its id, nor its CSRF token. */
    static void begin(Authentication user, HttpServletRequest request, HttpServletResponse response) {
        request.getSession().invalidate();
        new HttpSessionSecurityContextRepository().saveContext(new SecurityContextImpl(user), request, response);
    }
}
