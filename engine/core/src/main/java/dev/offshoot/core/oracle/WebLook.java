package dev.offshoot.core.oracle;

import dev.offshoot.core.driver.Expr;
import dev.offshoot.core.driver.Snippet;
import dev.offshoot.core.driver.Text;
import dev.offshoot.core.source.TypeSystem;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** What a test asserts of a request through Spring's MockMvc: how to read it off the result, and the matcher that says it. */
public enum WebLook {
    STATUS(".andReturn().getResponse().getStatus()", "status", "is"),
    VIEW(".andReturn().getModelAndView().getViewName()", "view", "name"),
    BODY(".andReturn().getResponse().getContentAsString()", "content", "string");

    public static final String MATCHERS = "org.springframework.test.web.servlet.result.MockMvcResultMatchers";
    private static final String RESULT = "org.springframework.test.web.servlet.ResultActions";

    private final String reading;
    private final String matchers;
    private final String matcher;

    WebLook(String reading, String matchers, String matcher) {
        this.reading = reading;
        this.matchers = matchers;
        this.matcher = matcher;
    }

    public static boolean appliesTo(Expr expr) {
        return TypeSystem.nameOf(expr.type()).equals(RESULT);
    }

    /** The look that a piece of code ends in. */
    public static Optional<WebLook> ending(String code) {
        return Stream.of(values()).filter(look -> code.endsWith(look.reading)).findFirst();
    }

    Expr at(Expr request, TypeSystem types) {
        return new Snippet(
                this == STATUS ? types.primitive(TypeKind.INT) : types.type("java.lang.String"),
                List.of(request),
                Text.of(List.of("", reading), Set.of()));
    }

    /** The code without this look at its end. */
    public String request(String code) {
        return code.substring(0, code.length() - reading.length());
    }

    /** The static method that its matcher starts from. */
    public String matchers() {
        return matchers;
    }

    public String matcher() {
        return matcher;
    }
}
