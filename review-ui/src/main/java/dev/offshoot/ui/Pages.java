package dev.offshoot.ui;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;

/** Renders a page with the template of the same name. The templates escape all that they are given. */
public final class Pages {

    private final TemplateEngine templates =
            TemplateEngine.createPrecompiled(null, ContentType.Html, Pages.class.getClassLoader());

    public String render(Visitor visitor, Page page) {
        StringOutput out = new StringOutput();
        templates.render(page.getClass().getSimpleName() + ".jte", Map.of("visitor", visitor, "page", page), out);
        return out.toString();
    }
}
