package dev.offshoot.service.account;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpSession;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.support.GenericConversionService;
import org.springframework.core.serializer.support.DeserializingConverter;
import org.springframework.core.serializer.support.SerializationFailedException;
import org.springframework.core.serializer.support.SerializingConverter;
import org.springframework.session.config.SessionRepositoryCustomizer;
import org.springframework.session.jdbc.JdbcIndexedSessionRepository;

/** Sessions are in the database, so that any web node can take the next request. */
@Configuration(proxyBeanMethods = false)
class StoredSessions {
    private static final int LOGIN_SECONDS = 12 * 60 * 60;

    @Bean
    SessionRepositoryCustomizer<JdbcIndexedSessionRepository> forgivingSessions() {
        var conversions = new GenericConversionService();
        conversions.addConverter(Object.class, byte[].class, new SerializingConverter());
        conversions.addConverter(byte[].class, Object.class, new Reader());
        return sessions -> sessions.setConversionService(conversions);
    }

    /** Anyone can make a session, so only one with a login lasts. */
    @Bean
    Filter lastingLogins() {
        return (request, response, chain) -> {
            if (request instanceof HttpServletRequest http && http.getUserPrincipal() != null) {
                HttpSession session = http.getSession(false);
                if (session != null && session.getMaxInactiveInterval() != LOGIN_SECONDS) {
                    session.setMaxInactiveInterval(LOGIN_SECONDS);
                }
            }
            chain.doFilter(request, response);
        };
    }

    /** A login that another release stored may not be readable. Its owner then logs in again. */
    private static final class Reader implements Converter<byte[], @Nullable Object> {
        private final DeserializingConverter strict = new DeserializingConverter(Reader.class.getClassLoader());

        @Override
        @SuppressWarnings("NullAway") // It does not read the annotation on the type argument.
        public @Nullable Object convert(byte[] stored) {
            try {
                return strict.convert(stored);
            } catch (SerializationFailedException e) {
                return null;
            }
        }
    }
}
