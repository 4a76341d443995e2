package dev.offshoot.service.account;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.filter.OncePerRequestFilter;

/** Knows the caller of the API by their token, for one request. */
final class BearerFilter extends OncePerRequestFilter {
    private static final Pattern BEARER = Pattern.compile("(?i)bearer +(\\S+) *");

    private final ApiTokens tokens;

    BearerFilter(ApiTokens tokens) {
        this.tokens = tokens;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Matcher header = BEARER.matcher(String.valueOf(request.getHeader("Authorization")));
        if (header.matches()) {
            tokens.authenticate(header.group(1))
                    .ifPresent(caller -> SecurityContextHolder.setContext(new SecurityContextImpl(caller)));
        }
        chain.doFilter(request, response);
    }
}
