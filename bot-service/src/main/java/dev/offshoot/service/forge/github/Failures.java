package dev.offshoot.service.forge.github;

import dev.offshoot.service.forge.ForgeUnavailableException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kohsuke.github.GHException;
import org.kohsuke.github.HttpException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads what went wrong in a call. */
final class Failures {

    interface Call<T> {
        T run() throws IOException;
    }

    private Failures() {}

    /** github-api wraps what the connector throws, at times unchecked. */
    static <T> T unwrapped(Call<T> call) throws IOException {
        try {
            return call.run();
        } catch (IOException | GHException e) {
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof ForgeUnavailableException unavailable) {
                    throw unavailable;
                }
            }
            if (e instanceof IOException checked) {
                throw checked;
            }
            throw e.getCause() instanceof IOException checked ? checked : new IOException(e.getMessage(), e);
        }
    }

    /** The status with which GitHub refused; below 400 for any other failure. */
    static int status(IOException failure) {
        if (failure instanceof FileNotFoundException) {
            return 404;
        }
        return failure instanceof HttpException refusal ? refusal.getResponseCode() : 0;
    }

    /** Empty if GitHub refuses with one of these statuses. */
    static <T> Optional<T> unless(Set<Integer> statuses, Call<T> call) throws IOException {
        try {
            return Optional.of(call.run());
        } catch (IOException e) {
            if (statuses.contains(status(e))) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** A refusal's message and its details, in one line. */
    static String reason(IOException refusal) {
        String body = String.valueOf(refusal.getMessage());
        try {
            JsonNode json = Api.JSON.readTree(body);
            return Stream.concat(Stream.of(json), json.path("errors").valueStream())
                    .map(part -> part.isObject() ? part.path("message").asString(part.toString()) : part.asString(""))
                    .collect(Collectors.joining(": "))
                    .replaceAll("\\s+", " ")
                    .strip();
        } catch (JacksonException e) {
            return body;
        }
    }
}
