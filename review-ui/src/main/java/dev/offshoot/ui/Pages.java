package dev.offshoot.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Renders a page with the template of the same name. The templates escape all that they are given. */
public final class Pages {
    private final TemplateEngine templates =
            TemplateEngine.createPrecompiled(null, ContentType.Html, Pages.class.getClassLoader());

    public String render(Visitor visitor, Page page) {
        return render(page.getClass().getSimpleName(), Map.of("visitor", visitor, "page", page));
    }

    /** With its styles inside it, and a policy that lets it load and run nothing else. */
    public String renderAlone(RunFilePage page) throws IOException {
        var styles = new StringBuilder();
        for (String name : List.of("base", "code", "run")) {
            try (InputStream in = Objects.requireNonNull(Pages.class.getResourceAsStream("assets/" + name + ".css"))) {
                // A browser hashes the text with its line ends made plain.
                styles.append(new String(in.readAllBytes(), UTF_8).replace("\r", ""));
            }
        }
        String policy = "default-src 'none'; style-src 'sha256-" + hashOf(styles.toString()) + "'";
        return render("RunFilePage", Map.of("page", page, "styles", styles.toString(), "policy", policy));
    }

    private String render(String template, Map<String, Object> parameters) {
        StringOutput out = new StringOutput();
        templates.render(template + ".jte", parameters, out);
        return out.toString();
    }

    private static String hashOf(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
