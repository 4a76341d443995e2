package dev.offshoot.core.template;

import dev.offshoot.core.driver.Driver;
import dev.offshoot.core.driver.Host;
import dev.offshoot.core.driver.Printer;
import dev.offshoot.core.driver.Statement;
import java.util.Set;

/**
 * A driver as the body of a method that reads its holes from the worker. Plain text, so another thread may compile it.
 *
 * @param body one statement a line, but for the line ends in the seed's own text
 */
record Template(Host host, String body, Set<String> imports) {
    private static final String HOOKS = "dev.offshoot.worker.Template.";
    static final String MARK = HOOKS + "at(";

    static Template of(Driver driver) {
        Printer printer = Printer.forTemplate(driver);
        var body = new StringBuilder();
        int open = 0;
        for (int i = 0; i < driver.size(); i++) {
            Statement statement = driver.statements().get(i);
            body.append(MARK).append(i).append(");");
            String code = printer.statement(statement);
            boolean observed = i == driver.size() - 1 && statement.hasResult();
            if (statement.role() == Statement.Role.RESOURCE) {
                body.append("try (").append(code).append(") {");
                open++;
            } else if (statement.role() == Statement.Role.CHECKED && !observed && statement.hasResult()) {
                body.append("{Object $ = ").append(code).append(";}");
            } else {
                body.append(observed && statement.target() == null ? observe(code) : code + ";");
            }
            if (observed && statement.target() != null) {
                body.append(observe(printer.expr(statement.target())));
            }
            body.append('\n');
        }
        return new Template(driver.host(), body + "}".repeat(open), printer.missingImports());
    }

    /** Equal for drivers that differ only in their holes' values. */
    String key() {
        return host.className() + imports + body;
    }

    /** The statement that an offset in the body belongs to. */
    int statementAt(int offset) {
        int count = -1;
        for (int at = body.indexOf(MARK); at >= 0 && at <= offset; at = body.indexOf(MARK, at + 1)) {
            count++;
        }
        return Math.max(0, count);
    }

    private static String observe(String code) {
        return HOOKS + "observe(" + code + ");";
    }
}
